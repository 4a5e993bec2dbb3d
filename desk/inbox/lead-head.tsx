import { bookingSettings } from '#domain/booking-settings.ts';
import { css, cx } from '#panda/css';
import { statuses } from '#domain/marks.ts';
import type { Summary } from '#server/leads/inbox.ts';
import type { LeadFlow } from '#desk/flows/lead.ts';
import { Outcome } from '#desk/parts/outcome.tsx';
import { takeFocus } from '#desk/parts/page.tsx';
import { Question } from '#desk/parts/question.tsx';
import { buttonRow, eyebrow, quiet } from '#desk/parts/styles.ts';
import { dayAndClock, ourPlace } from '#desk/times.ts';
import { FollowUpOffer } from './follow-up.tsx';
import { ReplyButton } from './reply.tsx';
import { Flags, nameOf, statusWords } from './rows.tsx';

const marks = css({
  display: 'flex',
  p: '0.5',
  bg: 'paper',
  border: '1px solid {colors.border}',
  borderRadius: 'full',
  smDown: { w: 'full' },
  '&[aria-busy=true] [aria-pressed=true]': { opacity: 0.8 },
  '& button': {
    flex: 'auto',
    minH: '10',
    px: '2',
    textStyle: 'label',
    color: 'fg.muted',
    borderRadius: 'full',
    sm: { px: '4' },
    _hover: { color: 'fg' },
    '&[aria-pressed=true]': {
      bg: 'action',
      color: 'action.fg',
      '@media (forced-colors: active)': { border: '1px solid' },
    },
  },
});

const isUpcoming = ({ status, startsAt }: NonNullable<Summary['call']>) =>
  status === 'booked' && Date.parse(startsAt) + bookingSettings.callMinutes * 60_000 > Date.now();

export function Head({
  state,
  send,
  summary,
  links,
}: LeadFlow & { summary: Summary; links: string[] }) {
  const ministry = summary.name && summary.ministry;
  const { heading, receivedAt, call, email } = summary;
  const { pressed, markError } = state.context;
  const shown = state.hasTag('ahead of the page') ? pressed : summary.status;
  const holdsCall = call && isUpcoming(call);

  return (
    <header>
      <p className={eyebrow}>{heading}</p>
      <h2
        ref={takeFocus}
        tabIndex={-1}
        className={css({ textStyle: 'figure', overflowWrap: 'anywhere' })}
      >
        <bdi>{nameOf(summary)}</bdi>
      </h2>
      <p className={cx(buttonRow, quiet, css({ mt: '2' }))}>
        <span className={css({ minW: '0', overflowWrap: 'anywhere' })}>
          <bdi>{ministry}</bdi>
          {ministry && ' · '}
          {dayAndClock(receivedAt)}
        </span>
        <Flags {...summary} />
      </p>
      {call && (
        <p className={css({ mt: '2', textStyle: 'label' })}>
          {call.status === 'cancelled'
            ? 'This call has been cancelled.'
            : `The call stands at ${dayAndClock(call.startsAt)}, ${ourPlace} time.`}
        </p>
      )}
      <div className={cx(buttonRow, css({ mt: '5', justifyContent: 'space-between' }))}>
        <fieldset
          aria-label="Status"
          aria-busy={state.matches({ mark: 'sending' })}
          className={marks}
        >
          {statuses.map((status) => (
            <button
              key={status}
              type="button"
              aria-pressed={status === shown}
              onClick={() =>
                send(
                  status === 'spam' && holdsCall
                    ? { type: 'ask about spam' }
                    : { type: 'mark', status },
                )
              }
            >
              {statusWords[status][0]}
            </button>
          ))}
        </fieldset>
        {email && <ReplyButton {...summary} links={links} />}
        {state.matches({ question: 'open' }) && (
          <Question
            question="Mark this lead as spam? 1 upcoming call will go, and whatever is waiting to be sent will stop. Nobody is emailed."
            yes="Mark as spam"
            no="Keep it"
            onYes={() => send({ type: 'mark', status: 'spam' })}
            onNo={() => send({ type: 'dismiss' })}
          />
        )}
      </div>
      <Outcome error={markError} failure={`It was not marked ${pressed}.`} />
      {summary.hasNews && (
        <p className={cx(quiet, css({ mt: '3' }))}>
          They have corrected it since you marked it. Press Won again once you have read it.
        </p>
      )}
      {summary.dueInDays !== null && (
        <p className={cx(quiet, css({ mt: '3' }))}>
          Mark it answered once you have sent the sample.
        </p>
      )}
      <FollowUpOffer state={state} send={send} summary={summary} />
    </header>
  );
}
