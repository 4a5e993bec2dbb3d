import { useRef } from 'react';
import { addDays } from '#domain/booking/typed-times.ts';
import { css, cx } from '#panda/css';
import type { Summary } from '#server/leads/inbox.ts';
import { Button } from '#ui/button.tsx';
import type { LeadFlow } from '#desk/flows/lead.ts';
import { Outcome } from '#desk/parts/outcome.tsx';
import { PlainField } from '#desk/parts/plain-field.tsx';
import { buttonRow } from '#desk/parts/styles.ts';
import { day, ourToday } from '#desk/times.ts';

/** Long enough for a church to have watched its sample. */
const daysAfterSample = 4;

const offer = css({
  mt: '4',
  px: '4',
  py: '3',
  justifyContent: 'space-between',
  bg: 'sand',
  borderRadius: 'control',
});

type Props = LeadFlow & { summary: Summary };

/** A sample that has been answered would otherwise drop out of sight. */
export function FollowUpOffer({ state, send, summary: { form, status, followUpOn } }: Props) {
  if (form !== 'free-sample' || status !== 'answered' || followUpOn) return null;
  const on = addDays(ourToday(), daysAfterSample);
  function accept() {
    send({ type: 'follow up', on });
    // This button is about to go.
    document.querySelector<HTMLElement>('[name=followUpOn]')?.focus({ preventScroll: true });
  }
  return (
    <p className={cx(buttonRow, offer)}>
      Ask how they liked it?
      <Button size="sm" aria-disabled={state.matches({ followUp: 'saving' })} onClick={accept}>
        Follow up on {day(on)}
      </Button>
    </p>
  );
}

export function FollowUp({ state, send, summary: { followUpOn } }: Props) {
  const date = useRef<HTMLInputElement>(null);
  const isSaving = state.matches({ followUp: 'saving' });
  function remove() {
    send({ type: 'follow up', on: null });
    date.current?.focus();
  }
  return (
    <form
      className={cx(buttonRow, css({ alignItems: 'end' }))}
      onSubmit={(event) => {
        event.preventDefault();
        send({ type: 'follow up', on: date.current?.value ?? null });
      }}
    >
      <PlainField
        ref={date}
        type="date"
        name="followUpOn"
        label="Bring it back on"
        min={ourToday()}
      />
      <Button type="submit" variant="outline" aria-disabled={isSaving}>
        Set date
      </Button>
      {followUpOn && (
        <Button variant="outline" aria-disabled={isSaving} onClick={remove}>
          Remove date
        </Button>
      )}
      <Outcome error={state.context.followUpError} failure="The date was not saved.">
        {followUpOn &&
          (followUpOn > ourToday()
            ? `It returns to To do on ${day(followUpOn)}.`
            : `It has been in To do since ${day(followUpOn)}. Mark it, or change the date.`)}
      </Outcome>
    </form>
  );
}
