import { ArrowLeft } from 'lucide-react';
import { css, cx } from '#panda/css';
import { link } from '#panda/recipes';
import type { Thread } from '#server/leads/inbox.ts';
import { originRows } from '#domain/origin.ts';
import { href, useAddress } from '#desk/address.ts';
import { useCleanup, type CleanupFlow } from '#desk/flows/cleanup.ts';
import { useLead } from '#desk/flows/lead.ts';
import { useReading } from '#desk/flows/reading.ts';
import { Empty } from '#desk/parts/empty.tsx';
import { takeFocus } from '#desk/parts/page.tsx';
import { Reading } from '#desk/parts/reading.tsx';
import { buttonRow, quiet } from '#desk/parts/styles.ts';
import { dayAndClock } from '#desk/times.ts';
import { ChurchPage, useChurchPages } from './church-page.tsx';
import { CleanupButton, CleanupQuestion } from './cleanup.tsx';
import { Deliveries } from './deliveries.tsx';
import { FollowUp } from './follow-up.tsx';
import { Head } from './lead-head.tsx';
import { Answers, Fold, Part } from './lead-parts.tsx';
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

function LeadDetails({ thread, erasure }: { thread: Thread; erasure: CleanupFlow }) {
  const { summary, address, newest, earlier, others } = thread;
  const lead = useLead(thread);
  const pages = useChurchPages(thread);
  const origin = originRows(newest.payload).map(([label, value]) => ({ label, value }));
  return (
    <article>
      <Head
        {...lead}
        summary={summary}
        links={pages.flatMap(({ link, isOwn }) => (isOwn ? link : []))}
      />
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
      {pages.map((page) => (
        <ChurchPage key={page.name} page={page} summary={summary} />
      ))}
      <Part title="Follow-up">
        <FollowUp {...lead} summary={summary} />
      </Part>
      <Part title="Notes">
        <Notes {...lead} notes={newest.notes ?? []} />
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
            <a href={href('inbox', { search: address ?? '' })} className={link()}>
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
        <CleanupButton
          {...erasure}
          action="erase"
          where={address ? { email: address } : { id: summary.id }}
        >
          Erase…
        </CleanupButton>
        <CleanupQuestion {...erasure} />
      </footer>
    </article>
  );
}

function LeadLoader({ id, erasure }: { id: string; erasure: CleanupFlow }) {
  const reading = useReading('lead', { id });
  return (
    <Reading of={reading}>{(thread) => <LeadDetails thread={thread} erasure={erasure} />}</Reading>
  );
}

export function LeadPane({ id }: { id: string }) {
  const { params } = useAddress();
  const erasure = useCleanup({ lead: id });
  const { erased } = erasure.state.context;
  return (
    <div className={css({ maxW: '46rem', mx: 'auto' })}>
      <a href={href('inbox', { ...params, lead: '' })} className={back}>
        <ArrowLeft size={18} aria-hidden />
        Back to the list
      </a>
      {erasure.state.matches('erased') ? (
        <div ref={takeFocus} tabIndex={-1} className={css({ outline: 'none' })}>
          <Empty title="Erased">
            {erased === 1 ? '1 record is' : `${erased} records are`} gone, with any notes and calls.
          </Empty>
        </div>
      ) : (
        <LeadLoader id={id} erasure={erasure} />
      )}
    </div>
  );
}
