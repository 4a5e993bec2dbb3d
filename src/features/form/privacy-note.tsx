import { formCopy } from '#content/forms.ts';
import { css } from '#panda/css';
import { link } from '#panda/recipes';

/** The link opens in a new tab, so that the form stays as it is. */
export function PrivacyNote({ children = formCopy.privacy.lead }: { children?: string }) {
  return (
    <p className={css({ fontSize: 'xs', color: 'fg.muted', textAlign: 'center' })}>
      {children}{' '}
      <a className={link()} href="/privacy" target="_blank">
        {formCopy.privacy.link}
      </a>
    </p>
  );
}
