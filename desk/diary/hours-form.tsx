import type { ComponentProps } from 'react';
import type { HoursChange } from '#machines/desk-hours.ts';
import { css } from '#panda/css';
import type { HoursView } from '#server/calendar/owner-hours.ts';
import type { HoursFlow } from '#desk/flows/hours.ts';
import { Outcome } from '#desk/parts/outcome.tsx';
import { Question, SmallButton } from '#desk/parts/question.tsx';
import { buttonRow } from '#desk/parts/styles.ts';
import { dayAndClock } from '#desk/times.ts';

type HoursFormProps = HoursFlow &
  Pick<HoursView, 'collisions'> &
  Pick<ComponentProps<typeof Question>, 'question' | 'yes' | 'no' | 'error' | 'children'> & {
    label: string;
    changeOf: (fields: FormData, form: HTMLFormElement) => HoursChange;
  };

/** Closing a time cancels no calls, so this lists those that are still booked in it. */
export function HoursForm({ state, send, label, collisions, changeOf, ...form }: HoursFormProps) {
  const isBusy = state.hasTag('busy');
  return (
    <div className={buttonRow}>
      <SmallButton aria-expanded={state.hasTag('form')} onClick={() => send({ type: 'edit' })}>
        {label}
      </SmallButton>
      {state.hasTag('form') && (
        <Question
          {...form}
          canAnswer={!isBusy}
          canDismiss={!isBusy}
          onYes={(fields, element) => send({ type: 'save', change: changeOf(fields, element) })}
          onNo={() => send({ type: 'dismiss' })}
        />
      )}
      <Outcome>
        {state.matches('saved') && (
          <>
            Saved.
            {collisions.map(({ id, name, startsAt }) => (
              <span key={id} className={css({ display: 'block', color: 'danger' })}>
                The call with <bdi>{name}</bdi> on {dayAndClock(startsAt)} still stands.
              </span>
            ))}
          </>
        )}
      </Outcome>
    </div>
  );
}
