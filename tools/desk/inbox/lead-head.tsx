import { Reply } from 'lucide-react';
import { brand } from '#content/brand.ts';
import { css, cx } from '#panda/css';
import { statuses } from '#domain/marks.ts';
import type { Summary } from '#server/leads/inbox.ts';
import { ButtonAnchor } from '#ui/button.tsx';
import { useChange } from '../flows.ts';
import { Outcome } from '../parts/change.tsx';
import { takeFocus } from '../parts/page.tsx';
import { buttonRow, eyebrow, quiet } from '../parts/styles.ts';
import { dayAndClock, ourPlace } from '../times.ts';
import { Flags, nameOf, statusWords } from './rows.tsx';

const marks = css({
  display: 'flex',
  p: '0.5',
  bg: 'paper',
  border: '1px solid {colors.border}',
  borderRadius: 'full',
  smDown: { w: 'full' },
  '&[aria-busy=true]': { opacity: 0.7 },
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

/** An address may hold `?` and `&`, which would add recipients or a body if left as they are. */
const replyLink = ({ email, heading }: Summary) =>
  `mailto:${encodeURIComponent(email).replace('%40', '@')}?subject=${encodeURIComponent(`${brand.name}: ${heading}`)}`;

export function Head({ summary }: { summary: Summary }) {
  const { id, heading, ministry, receivedAt, call, email } = summary;
  const mark = useChange();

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
        <span className={css({ minW: '0' })}>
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
        <fieldset aria-label="Status" aria-busy={mark.isSending} className={marks}>
          {statuses.map((status) => (
            <button
              key={status}
              type="button"
              aria-pressed={status === summary.status}
              onClick={() => mark.send('mark', { id, status })}
            >
              {statusWords[status][0]}
            </button>
          ))}
        </fieldset>
        {email && (
          <ButtonAnchor
            variant="gold"
            size="sm"
            href={replyLink(summary)}
            className={css({ smDown: { w: 'full' } })}
          >
            <Reply size={18} aria-hidden />
            Reply
          </ButtonAnchor>
        )}
      </div>
      <Outcome of={mark} />
      {summary.dueInDays !== null && (
        <p className={cx(quiet, css({ mt: '3' }))}>
          Mark it answered once you have sent the sample.
        </p>
      )}
    </header>
  );
}
