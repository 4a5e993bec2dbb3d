import { Lock } from 'lucide-react';
import { checkoutCopy as copy } from '#content/checkout.ts';
import { PrivacyNote } from '#features/form/privacy-note.tsx';
import { SendProblem } from '#features/form/problem.tsx';
import { SubmitButton } from '#features/form/submit-button.tsx';
import { css } from '#panda/css';
import type { useCheckout } from './use-checkout.ts';

/** The foot of both checkout forms. */
export function Continue({ busy, problem }: ReturnType<typeof useCheckout>['progress']) {
  return (
    <div className={css({ display: 'grid', gap: '4', gridColumn: '1 / -1' })}>
      {problem && <SendProblem reason={problem.reason} />}
      <SubmitButton busy={busy}>
        {!busy && <Lock size={18} className={css({ hideBelow: 'sm' })} />}
        {busy ? copy.processing : copy.submit}
      </SubmitButton>
      <PrivacyNote>{copy.privacy}</PrivacyNote>
    </div>
  );
}
