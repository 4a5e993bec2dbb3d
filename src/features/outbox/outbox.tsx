import { useActorRef, useSelector } from '@xstate/react';
import { CloudAlert, LoaderCircle } from 'lucide-react';
import { useEffect, useState } from 'react';
import { outboxCopy as copy } from '#content/outbox.ts';
import { actorOptions } from '#effects/actor-options.ts';
import { readOutbox, removeFromOutbox } from '#effects/outbox-store.ts';
import { promptBeforeLeaving } from '#effects/page-events.ts';
import { useToasts } from '#features/form/use-toasts.ts';
import { isSample } from '#machines/outbox.ts';
import { css, cx } from '#panda/css';
import { column } from '#panda/recipes';
import { Button, ButtonAnchor } from '#ui/button.tsx';
import { outboxLogic } from './logic.ts';
import { mailLink } from './mail-link.ts';

const toasts = { 'sample delivered': copy.delivered };

const row = css({
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  justifyContent: 'space-between',
  gap: '2',
  py: '2.5',
});

const line = css({ display: 'flex', alignItems: 'center', gap: '2.5', textStyle: 'label' });

export function Outbox() {
  const [leadsAtStart] = useState(readOutbox);
  const actor = useActorRef(outboxLogic, { ...actorOptions, input: { leads: leadsAtStart } });
  useToasts(actor, toasts);
  useEffect(() => actor.on('discarded', ({ id }) => removeFromOutbox(id)).unsubscribe, [actor]);

  const samples = useSelector(actor, ({ context }) => context.leads).filter(isSample);
  const stalled = useSelector(actor, (snapshot) => snapshot.matches({ holding: 'stalled' }));
  const canTry = useSelector(actor, (snapshot) => snapshot.can({ type: 'try now' }));
  const waits = samples.length > 0;
  useEffect(() => (waits ? promptBeforeLeaving() : undefined), [waits]);

  const stalledText = samples.some((lead) => lead.own) ? copy.stalled : copy.stalledEarlier;
  return (
    // The live region is there before its text, or screen readers would not read it out.
    <div aria-live="polite" data-tone="light" className={css({ bg: 'glow' })}>
      {waits && (
        <div className={cx(column(), row)}>
          <p className={line}>
            {stalled ? (
              <CloudAlert size={20} />
            ) : (
              <LoaderCircle size={20} className={css({ animation: 'spin 1s linear infinite' })} />
            )}
            {stalled ? stalledText : copy.sending}
          </p>
          {stalled && (
            <div
              className={css({
                display: 'flex',
                flexWrap: 'wrap',
                gap: '1.5',
                smDown: { '& > *': { px: '2.5', fontSize: 'xs' } },
              })}
            >
              <Button
                size="sm"
                aria-disabled={!canTry}
                onClick={() => actor.send({ type: 'try now' })}
              >
                {canTry ? copy.tryNow : copy.trying}
              </Button>
              <ButtonAnchor size="sm" variant="outline" href={mailLink(samples)}>
                {copy.email}
              </ButtonAnchor>
              <Button size="sm" variant="outline" onClick={() => actor.send({ type: 'discard' })}>
                {copy.discard}
              </Button>
            </div>
          )}
        </div>
      )}
    </div>
  );
}
