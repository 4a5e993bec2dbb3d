import { conflictWords, type Conflict } from '#domain/booking/owner-change.ts';
import { css, cx } from '#panda/css';
import { link } from '#panda/recipes';
import type { OwnerCall } from '#server/calendar/calls.ts';
import { href } from '#desk/address.ts';
import type { CallFlow } from '#desk/flows/call.ts';
import { PlainField } from '#desk/parts/plain-field.tsx';
import { Question, SmallButton } from '#desk/parts/question.tsx';
import { buttonRow, quiet } from '#desk/parts/styles.ts';
import { Tag } from '#desk/parts/tag.tsx';
import { clock, day, dayAndClock, inZone, ourPlace, placeOf } from '#desk/times.ts';

/** The visitor's local time includes the day, which may differ from the agency's. */
export const callLine = ({ startsAt, timezone, callType }: OwnerCall) =>
  `${callType === 'video' ? 'Video' : 'Phone'} · ${inZone(startsAt, timezone).toFormat('ccc h:mm a')} in ${placeOf(timezone)}`;

export const fieldRow = css({
  display: 'flex',
  flexWrap: 'wrap',
  gap: '3',
  mb: '4',
  '& > *': { flex: '1 1 8rem' },
});

const together = css({ display: 'inline-block', maxW: 'full' });

const hidden = (text: string) => <span className={css({ srOnly: true })}> {text}</span>;

const conflictTag = (conflict: Conflict) =>
  conflictWords[conflict].replace(/^./, (letter) => letter.toUpperCase());

type FormProps = CallFlow & { call: OwnerCall };

const emailNote = ({ suspectedSpam }: OwnerCall) =>
  suspectedSpam
    ? 'They will not be emailed while the lead is flagged. Marking it answered or won lifts the flag.'
    : 'They are told by email, where that is set up.';

function MoveForm({ state, send, call }: FormProps) {
  const { to, conflict, error } = state.context;
  const warning = state.matches({ form: 'warning' }) && conflict;
  // An owner who left in mid-move comes back to the time that they chose.
  const [date, time] = state.matches({ form: 'choosing' })
    ? [inZone(call.startsAt).toISODate() ?? '', clock(call.startsAt)]
    : to.split(' ');
  const isSending = state.matches('moving');
  return (
    <Question
      question={`Choose the new time, as it is in ${ourPlace}. ${emailNote(call)}`}
      yes={warning ? 'Move it anyway' : 'Move the call'}
      no="Leave it"
      canAnswer={!state.hasTag('busy')}
      canDismiss={!isSending}
      error={error}
      onYes={(fields) =>
        send(
          warning
            ? { type: 'confirm' }
            : { type: 'choose', to: `${fields.get('date')} ${fields.get('time')}` },
        )
      }
      onNo={() => send({ type: 'dismiss' })}
      onEdit={() => send({ type: 'edit' })}
    >
      <div className={fieldRow}>
        <PlainField type="date" name="date" label="Date" defaultValue={date} readOnly={isSending} />
        <PlainField type="time" name="time" label="Time" defaultValue={time} readOnly={isSending} />
      </div>
      {warning && (
        <p role="alert" className={css({ mb: '3', color: 'danger', fontWeight: 'semibold' })}>
          That time is {conflictWords[warning]}.
        </p>
      )}
    </Question>
  );
}

const CancelForm = ({ state, send, call }: FormProps) => (
  <Question
    question={`Cancel the call on ${dayAndClock(call.startsAt)}, and free its time? ${emailNote(call)}`}
    yes="Cancel the call"
    no="Keep it"
    canAnswer={!state.hasTag('busy')}
    canDismiss={!state.hasTag('busy')}
    error={state.context.error}
    onYes={() => send({ type: 'confirm' })}
    onNo={() => send({ type: 'dismiss' })}
  />
);

export function Call({ conflict, ...flow }: FormProps & { conflict?: Conflict }) {
  const { state, send, call } = flow;
  const { id, name, ministry, phone, startsAt } = call;
  const isOpen = (form: 'move' | 'cancel') => state.context.call.id === id && state.hasTag(form);
  return (
    <li className={cx(buttonRow, css({ p: '4', sm: { px: '5' } }))}>
      <div className={css({ flex: '1 1 20rem', minW: '0', sm: { display: 'flex', gap: '4' } })}>
        <p className={css({ flex: '0 0 6rem' })}>
          <span className={cx(quiet, css({ mr: '2', sm: { display: 'block', mr: '0' } }))}>
            {day(startsAt)}
          </span>
          <span className={css({ textStyle: 'h3' })}>{clock(startsAt)}</span>
        </p>
        <div className={css({ minW: '0', overflowWrap: 'anywhere' })}>
          <p>
            <a
              href={href('inbox', { lead: call.leadId })}
              className={cx(link(), css({ mr: '1', fontWeight: 'semibold' }))}
            >
              <bdi>{name}</bdi>
            </a>{' '}
            <bdi className={cx(quiet, together)}>{ministry}</bdi>
          </p>
          <p className={quiet}>
            {callLine(call)}
            {phone && ' · '}
            <bdi className={together}>{phone}</bdi>
          </p>
          {call.suspectedSpam && <Tag>Spam?</Tag>}{' '}
          {conflict && <Tag tone="bad">{conflictTag(conflict)}</Tag>}
        </div>
      </div>
      {(['move', 'cancel'] as const).map((type) => (
        <SmallButton
          key={type}
          aria-expanded={isOpen(type)}
          aria-disabled={!state.can({ type, call })}
          onClick={() => send({ type, call })}
        >
          {type === 'move' ? 'Move' : 'Cancel'}
          {hidden(`the call with ${name}`)}
        </SmallButton>
      ))}
      {isOpen('move') && <MoveForm {...flow} />}
      {isOpen('cancel') && <CancelForm {...flow} />}
    </li>
  );
}
