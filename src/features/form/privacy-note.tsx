import { formCopy } from '#content/forms.ts';
import { css } from '#panda/css';
import { link } from '#panda/recipes';

type SmallPrintProps = { href: string; label: string; children: string };

/** The link opens in a new tab, so that the form stays as it is. */
export const SmallPrint = ({ href, label, children }: SmallPrintProps) => (
  <p className={css({ fontSize: 'xs', color: 'fg.muted', textAlign: 'center' })}>
    {children}{' '}
    <a className={link()} href={href} target="_blank">
      {label}
    </a>
  </p>
);

export const PrivacyNote = ({ children = formCopy.privacy.lead }: { children?: string }) => (
  <SmallPrint href="/privacy" label={formCopy.privacy.link}>
    {children}
  </SmallPrint>
);
