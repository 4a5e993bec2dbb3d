import type { ReactNode } from 'react';
import { css, cx } from '#panda/css';
import { link } from '#panda/recipes';
import type { InboxPage, ToDo } from '#server/leads/inbox.ts';
import type { Need } from '#server/leads/threads.ts';
import { ButtonAnchor } from '#ui/button.tsx';
import { href, type Params } from '#desk/address.ts';
import { callLine } from '#desk/diary/call.tsx';
import { Empty } from '#desk/parts/empty.tsx';
import { buttonRow, eyebrow, ruledList } from '#desk/parts/styles.ts';
import { Tag } from '#desk/parts/tag.tsx';
import { clock } from '#desk/times.ts';
import { nameOf, Row, Rows } from './rows.tsx';

export const needWords: Record<Need, string> = {
  samples: 'Samples due',
  sermons: 'Sermons to edit',
  reviews: 'Answers to your work',
  'follow-ups': 'Follow-ups',
  payments: 'Failed payments',
  deliveries: 'Failed deliveries',
  leads: 'New leads',
};

const more = cx(link(), css({ display: 'inline-block', py: '2.5', textStyle: 'label' }));

const Group = ({ title, children }: { title: string; children: ReactNode }) => (
  <section className={css({ mb: '6' })}>
    <h2 className={eyebrow}>{title}</h2>
    {children}
  </section>
);

export function ToDoList({ calls, groups }: ToDo) {
  const waiting = groups.filter(({ total }) => total > 0);
  if (calls.length + waiting.length === 0)
    return (
      <Empty title="Nothing needs doing">
        New leads, sermons, samples that are due, follow-ups and today’s calls appear here by
        themselves. For the rest, search, or show everything.
      </Empty>
    );
  return (
    <>
      {calls.length > 0 && (
        <Group title={`Today’s calls · ${calls.length}`}>
          <ul className={ruledList}>
            {calls.map((call) => (
              <Row
                key={call.id}
                id={call.leadId}
                name={nameOf(call)}
                ministry={call.ministry}
                when=""
                about={
                  <>
                    <b className={css({ color: 'fg' })}>{clock(call.startsAt)}</b> ·{' '}
                    {callLine(call)}
                  </>
                }
              >
                {call.suspectedSpam && <Tag>Spam?</Tag>}
              </Row>
            ))}
          </ul>
        </Group>
      )}
      {waiting.map(({ need, rows, total, hasUncounted }) => {
        const count = total.toLocaleString('en-US') + (hasUncounted ? '+' : '');
        return (
          <Group key={need} title={`${needWords[need]} · ${count}`}>
            <Rows rows={rows} allNew />
            {total > rows.length && (
              <a href={href('inbox', { show: need })} className={more}>
                All {count} {needWords[need].toLowerCase()}
              </a>
            )}
          </Group>
        );
      })}
    </>
  );
}

export function FoundList({ rows, next, params }: InboxPage & { params: Params }) {
  const page = (after: string | undefined, label: string) => (
    <ButtonAnchor variant="outline" size="sm" href={href('inbox', { ...params, after })}>
      {label}
    </ButtonAnchor>
  );
  return (
    <>
      <output className={css({ srOnly: true })}>
        {next ? 'More than ' : ''}
        {rows.length} found
      </output>
      {rows.length > 0 ? (
        <Rows rows={rows} />
      ) : (
        <Empty title="No leads here">
          Try fewer words, or another filter. Every form that a visitor sends is listed under
          Everything.
        </Empty>
      )}
      <div className={cx(buttonRow, css({ mt: '4' }))}>
        {next && page(next, 'Next page')}
        {params.after && page(undefined, 'First page')}
      </div>
    </>
  );
}
