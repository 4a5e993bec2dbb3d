import { useSelector } from '@xstate/react';
import { CloudAlert, LoaderCircle } from 'lucide-react';
import { useEffect } from 'react';
import { outboxCopy as copy, requestWords } from '#content/outbox.ts';
import { passFocus } from '#features/form/pass-focus.ts';
import { isShown, type ShownLead } from '#machines/outbox.ts';
import { css, cx } from '#panda/css';
import { column } from '#panda/recipes';
import { Button, ButtonAnchor } from '#ui/button.tsx';
import { outboxActor, report } from './flow.ts';
import { mailLink } from './mail-link.ts';

const row = css({
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  justifyContent: 'space-between',
  gap: '2',
  py: '2.5',
});

const line = css({ display: 'flex', alignItems: 'center', gap: '2.5', textStyle: 'label' });

const buttons = css({
  display: 'flex',
  flexWrap: 'wrap',
  gap: '1.5',
  smDown: { '& > *': { px: '2.5', fontSize: 'xs' } },
});

export const send = report;

/** Such as "your message". It holds no answer, since a later visitor may be someone else. */
function nameOf([lead, ...others]: ShownLead[]) {
  if (!lead || others.length > 0) return copy.several(others.length + 1);
  return requestWords[lead.form][lead.own ? 'own' : 'earlier'];
}

function passFocusOn(group: HTMLElement | null) {
  const notice = group?.closest('[aria-live]');
  return () =>
    passFocus(group, () => notice?.querySelector('button') ?? document.querySelector('main'));
}

export function View() {
  const actor = outboxActor();
  useEffect(() => void actor.start(), [actor]);
  const state = useSelector(actor, (snapshot) => snapshot);
  const leads = state.context.leads.filter(isShown);
  const stalled = state.matches({ delivery: { holding: 'stalled' } });
  const canTry = state.can({ type: 'try now' });

  return (
    // The live region is there before its text, or screen readers would not read it out.
    <div aria-live="polite" data-tone="light" className={css({ bg: 'glow' })}>
      {state.matches({ notice: 'shown' }) && (
        <div className={cx(column(), row)}>
          <p className={line}>
            {stalled ? (
              <CloudAlert size={20} />
            ) : (
              <LoaderCircle size={20} className={css({ animation: 'spin 1s linear infinite' })} />
            )}
            {stalled ? copy.stalled(nameOf(leads)) : copy.sending}
          </p>
          {stalled && (
            <div ref={passFocusOn} className={buttons}>
              <Button
                size="sm"
                aria-disabled={!canTry}
                onClick={() => actor.send({ type: 'try now' })}
              >
                {canTry ? copy.tryNow : copy.trying}
              </Button>
              <ButtonAnchor size="sm" variant="outline" href={mailLink(leads)}>
                {copy.email}
              </ButtonAnchor>
              <Button size="sm" variant="outline" onClick={() => actor.send({ type: 'discard' })}>
                {copy.discard}
              </Button>
            </div>
          )}
        </div>
      )}
      {state.matches({ notice: 'discarded' }) && (
        <div ref={passFocusOn} className={cx(column(), row)}>
          <p className={line}>{copy.discarded(nameOf(state.context.discarded.filter(isShown)))}</p>
          <Button size="sm" onClick={() => actor.send({ type: 'undo' })}>
            {copy.undo}
          </Button>
        </div>
      )}
    </div>
  );
}
