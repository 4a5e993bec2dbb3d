import { useSelector } from '@xstate/react';
import { useEffect, useRef } from 'react';
import { art } from '#content/art.ts';
import { reviewCopy as copy } from '#content/review.ts';
import type { Review } from '#content/showcases/content.ts';
import type { ReviewedPage } from '#domain/forms/review.ts';
import { createStamp } from '#effects/stamp.ts';
import { watchVerdict } from '#effects/verdicts.ts';
import { SendError } from '#features/form/error-message.tsx';
import { useOutOfView } from '#features/form/lead-flow.ts';
import { css } from '#panda/css';
import { Dialog } from '#ui/dialog.tsx';
import { ChangeForm } from './change-form.tsx';
import { reviewFlow } from './flow.ts';

export const send = (event: { type: 'open' } | { type: 'approve'; page: ReviewedPage }) =>
  reviewFlow.arrive().send(event.type === 'open' ? event : { ...event, stamp: createStamp('') });

const status = css({
  w: 'full',
  mb: '2',
  pl: '4',
  textStyle: 'lead',
  borderLeft: '3px solid {colors.gold}',
  outline: 'none',
  _empty: { srOnly: true },
});

export function View({ page, pieces }: Review) {
  const actor = reviewFlow.actor();
  const verdict = useSelector(actor, (state) =>
    (['approved', 'changeAsked'] as const).find((name) => state.matches({ verdict: name })),
  );
  const isOpen = useSelector(actor, (state) => state.matches({ dialog: 'open' }));
  const busy = useSelector(actor, (state) => state.hasTag('busy'));
  const ending = useSelector(actor, ({ context }) => context.ending);
  const line = useRef<HTMLOutputElement>(null);

  useOutOfView(actor);
  useEffect(() => {
    reviewFlow.arrive();
    return watchVerdict(page, (verdict) => {
      // The Approve button goes once it has done its work, and must not take the focus with it.
      if (
        verdict === 'work_approved' &&
        line.current?.parentElement?.contains(document.activeElement)
      )
        line.current.focus({ preventScroll: true });
      actor.send({ type: 'remembered', verdict });
    });
  }, [actor, page]);

  return (
    <>
      <output
        ref={line}
        tabIndex={-1}
        data-approved={verdict === 'approved' || undefined}
        className={status}
      >
        {busy ? copy.sending : verdict && copy[verdict]}
      </output>
      {!isOpen && (
        <div className={css({ w: 'full', _empty: { display: 'none' } })}>
          <SendError ending={ending} />
        </div>
      )}
      <Dialog
        open={isOpen}
        onClose={() => actor.send({ type: 'close' })}
        title={copy.title}
        description={copy.lead}
        artwork={art('lamp', 'tall')}
      >
        <ChangeForm page={page} pieces={pieces} />
      </Dialog>
    </>
  );
}
