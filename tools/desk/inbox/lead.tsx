import { ArrowLeft } from 'lucide-react';
import { css, cx } from '#panda/css';
import { link } from '#panda/recipes';
import type { Thread } from '#server/leads/inbox.ts';
import { originRows } from '#server/origin.ts';
import { href, useAddress, withQuery } from '../address.ts';
import { useChange, useReading, type Change } from '../flows.ts';
import { Ask } from '../parts/change.tsx';
import { Empty } from '../parts/empty.tsx';
import { takeFocus } from '../parts/page.tsx';
import { Reading } from '../parts/reading.tsx';
import { buttonRow, quiet } from '../parts/styles.ts';
import { dayAndClock } from '../times.ts';
import { Head } from './lead-head.tsx';
import { Answers, Deliveries, Fold, Part } from './lead-parts.tsx';
import { Notes } from './notes.tsx';
import { Rows } from './rows.tsx';

const back = css({
  display: 'inline-flex',
  alignItems: 'center',
  gap: '2',
  minH: '11',
  mt: '-3',
  mb: '2',
  textStyle: 'label',
  color: 'fg.muted',
  _hover: { color: 'fg' },
});

const record = css({
  fontFamily: 'mono',
  fontSize: 'xs',
  whiteSpace: 'pre-wrap',
  overflowWrap: 'anywhere',
});

function Whole({ summary, newest, earlier, others, erase }: Thread & { erase: Change }) {
  const { email } = summary;
  const origin = originRows(newest.payload).map(([label, value]) => ({ label, value }));
  return (
    <article>
      <Head summary={summary} />
      <Part title="What they sent">
        <Answers rows={newest.answers} />
        {earlier.map((lead) => (
          <Fold key={lead.id} title={`Earlier version, sent on ${dayAndClock(lead.receivedAt)}`}>
            <Answers rows={lead.answers} />
          </Fold>
        ))}
        <Fold title="The whole record">
          <pre className={record}>{JSON.stringify(newest.payload, null, 2)}</pre>
        </Fold>
      </Part>
      <Part title="Notes">
        <Notes id={summary.id} notes={newest.notes ?? []} />
      </Part>
      {origin.length > 0 && (
        <Part title="How they found you">
          <Answers rows={origin} />
        </Part>
      )}
      {others.rows.length > 0 && (
        <Part title="Also from this address">
          <Rows rows={others.rows} />
          {others.next && (
            <a href={href('inbox', { search: email })} className={link()}>
              Search for the rest
            </a>
          )}
        </Part>
      )}
      <Part title="Deliveries">
        <Deliveries leads={[newest, ...earlier]} />
      </Part>
      <footer className={cx(buttonRow, css({ mt: '8' }))}>
        <p className={cx(quiet, css({ mr: 'auto' }))}>Lead {newest.id.slice(0, 8)}</p>
        {email && (
          <Ask
            change={erase}
            label="Erase…"
            question={
              <>
                Erase every lead, note, payment record and call of <bdi>{email}</bdi>? Nobody is
                told, and it cannot be undone. Copies in your email, automation and Stripe stay.
              </>
            }
            yes="Erase for good"
            no="Keep it"
            onYes={() => erase.send('erase', { email })}
          />
        )}
      </footer>
    </article>
  );
}

function Stored({ id, erase }: { id: string; erase: Change }) {
  const reading = useReading<Thread>(withQuery('lead', { id }));
  return <Reading of={reading}>{(thread) => <Whole {...thread} erase={erase} />}</Reading>;
}

export function LeadPane({ id }: { id: string }) {
  const { params } = useAddress();
  const erase = useChange<{ erased: number }>();
  const erased = erase.answer?.erased;
  return (
    <div className={css({ maxW: '46rem', mx: 'auto' })}>
      <a href={href('inbox', { ...params, lead: '' })} className={back}>
        <ArrowLeft size={18} aria-hidden />
        Back to the list
      </a>
      {erased !== undefined ? (
        <div ref={takeFocus} tabIndex={-1} className={css({ outline: 'none' })}>
          <Empty title="Erased">
            {erased === 1 ? '1 record is' : `${erased} records are`} gone, with any notes and calls.
          </Empty>
        </div>
      ) : (
        <Stored id={id} erase={erase} />
      )}
    </div>
  );
}
