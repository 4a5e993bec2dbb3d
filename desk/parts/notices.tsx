import { css, cx } from '#panda/css';
import { ButtonAnchor } from '#ui/button.tsx';
import { endFlow, useNotices } from '#desk/flows/running.ts';
import { errorLine } from './errors.ts';
import { SmallButton } from './question.tsx';
import { buttonRow, quiet } from './styles.ts';

const corner = css({
  position: 'fixed',
  inset: 'auto 0 0 auto',
  zIndex: 'toast',
  w: 'min(100%, 28rem)',
  maxH: '60dvh',
  overflowY: 'auto',
});

const card = css({
  m: '4',
  p: '4',
  overflowWrap: 'anywhere',
  bg: 'night',
  borderRadius: 'control',
});

/** The results of actions that the owner started on a screen they have since left. */
export const Notices = () => (
  <div role="log" aria-label="Notices" className={corner}>
    {useNotices().map(({ key, text, error, href }) => (
      <div key={key} data-tone="dark" className={card}>
        <p className={css({ textStyle: 'label' })}>{text}</p>
        {error && <p className={quiet}>{errorLine(error)}</p>}
        <div className={cx(buttonRow, css({ mt: '3' }))}>
          <ButtonAnchor variant="gold" size="sm" href={href}>
            Go back to it
          </ButtonAnchor>
          <SmallButton onClick={() => endFlow(key)}>Dismiss</SmallButton>
        </div>
      </div>
    ))}
  </div>
);
