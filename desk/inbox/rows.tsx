import type { ReactNode } from 'react';
import { css, cx } from '#panda/css';
import type { Status } from '#domain/marks.ts';
import type { Summary } from '#server/leads/inbox.ts';
import { href, useAddress } from '#desk/address.ts';
import { quiet, ruledList } from '#desk/parts/styles.ts';
import { Tag, type Tone } from '#desk/parts/tag.tsx';
import { briefly, day, dayAndClock } from '#desk/times.ts';

export const statusWords: Record<Status, [label: string, tone: Tone]> = {
  new: ['New', 'fresh'],
  answered: ['Answered', 'plain'],
  won: ['Won', 'good'],
  lost: ['Lost', 'plain'],
  spam: ['Spam', 'plain'],
};

function dueWords(days: number) {
  if (days < 0) return `${-days} ${days === -1 ? 'day' : 'days'} late`;
  return `Due ${['today', 'tomorrow'][days] ?? `in ${days} days`}`;
}

export const nameOf = ({
  name,
  ministry,
  email,
}: {
  name: string;
  ministry: string;
  email: string;
}) => name || ministry || email || 'No name given';

export const Flags = ({ dueInDays, flags, trouble, isResendFailing }: Summary) => (
  <>
    {dueInDays !== null && <Tag tone={dueInDays < 2 ? 'bad' : 'plain'}>{dueWords(dueInDays)}</Tag>}
    {trouble && <Tag tone="bad">{isResendFailing ? 'Resend failing' : 'Not delivered'}</Tag>}
    {flags.map((flag) => (
      <Tag key={flag}>{flag}</Tag>
    ))}
  </>
);

const row = css({
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr) auto',
  alignItems: 'baseline',
  columnGap: '3',
  px: '4',
  py: '3',
  '&:hover:not([aria-current])': { bg: 'sand/45' },
  _focusVisible: { outlineOffset: '-4px', borderRadius: 'card' },
  '&[aria-current]': { bg: 'sand', boxShadow: 'inset 4px 0 {colors.gold}' },
});

const oneLine = css({ overflow: 'hidden', textOverflow: 'ellipsis', whiteSpace: 'nowrap' });

const tags = css({
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  gap: '1.5',
  gridColumn: '1 / -1',
  mt: '1.5',
  _empty: { display: 'none' },
});

type RowProps = {
  id: string;
  name: string;
  ministry: string;
  when: string;
  about: ReactNode;
  children?: ReactNode;
};

/** Opens a lead, and leaves the list as it is. */
export function Row({ id, name, ministry, when, about, children }: RowProps) {
  const { params } = useAddress();
  return (
    <li>
      <a
        href={href('inbox', { ...params, lead: id })}
        data-lead={id}
        aria-current={params.lead === id || undefined}
        className={row}
      >
        <span className={oneLine}>
          <bdi className={css({ fontWeight: 'semibold' })}>{name}</bdi>{' '}
          <bdi className={cx(quiet, css({ ml: '1' }))}>{ministry !== name && ministry}</bdi>
        </span>
        <span className={css({ fontSize: 'xs', color: 'fg.muted' })}>{when}</span>
        <span className={cx(quiet, oneLine, css({ gridColumn: '1 / -1' }))}>{about}</span>
        <span className={tags}>{children}</span>
      </a>
    </li>
  );
}

function aboutOf({ call, about }: Summary) {
  if (!call) return about;
  return call.status === 'cancelled' ? 'Since cancelled' : dayAndClock(call.startsAt);
}

/** `allNew` leaves out a status that every row would repeat. */
export const Rows = ({ rows, allNew }: { rows: Summary[]; allNew?: boolean }) => (
  <ul className={ruledList}>
    {rows.map((lead) => {
      const [status, tone] = statusWords[lead.status];
      const about = aboutOf(lead);
      return (
        <Row
          key={lead.id}
          id={lead.id}
          name={nameOf(lead)}
          ministry={lead.ministry}
          when={briefly(lead.receivedAt)}
          about={
            <>
              <span className={css({ color: 'fg' })}>{lead.heading}</span>
              {about && ' · '}
              <bdi>{about}</bdi>
            </>
          }
        >
          {!(lead.status === 'new' && (allNew || lead.isRecord)) && <Tag tone={tone}>{status}</Tag>}
          <Flags {...lead} />
          {lead.followUpOn && <Tag>Follow up {day(lead.followUpOn)}</Tag>}
          {lead.notes > 0 && <Tag>{lead.notes === 1 ? '1 note' : `${lead.notes} notes`}</Tag>}
        </Row>
      );
    })}
  </ul>
);
