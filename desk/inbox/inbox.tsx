import { useEffect, useRef } from 'react';
import { css } from '#panda/css';
import { statuses } from '#domain/marks.ts';
import type { Lead } from '#server/lead.ts';
import { TextField } from '#ui/field.tsx';
import { Select } from '#ui/select.tsx';
import { replaceAddress, useAddress, type Params } from '#desk/address.ts';
import { useReading } from '#desk/flows/reading.ts';
import { PageHeading } from '#desk/parts/page.tsx';
import { Reading } from '#desk/parts/reading.tsx';
import { quiet } from '#desk/parts/styles.ts';
import { Cleanup } from './cleanup.tsx';
import { Export } from './export.tsx';
import { LeadPane } from './lead.tsx';
import { FoundList, needWords, ToDoList } from './lists.tsx';
import { statusWords } from './rows.tsx';
import { Subscribers } from './subscribers.tsx';

const formWords: Record<Lead['form'], string> = {
  'free-sample': 'Free samples',
  'plan-interest': 'Plan enquiries',
  contact: 'Messages',
  hiring: 'Applications',
  'book-call': 'Calls',
  sermon: 'Sermons',
  review: 'Answers to work',
  payment: 'Payments',
  'call-change': 'Call changes',
};

const group = (label: string, options: [string, string][]) => ({
  label,
  options: options.map(([value, text]) => ({ value, label: text })),
});

const views = [
  group('Inbox', [
    ['to-do', 'To do'],
    ['all', 'Everything'],
    ['subscribers', 'Subscribers'],
  ]),
  group('Waiting', Object.entries(needWords)),
  group(
    'Marked',
    statuses.map((status) => [status, statusWords[status][0]]),
  ),
];

/** These lists take no search or filter. */
const wholeLists = ['to-do', 'subscribers'];

const forms = [group('Forms', [['', 'Any'], ...Object.entries(formWords)])];

// From a laptop's width, the list and the lead scroll side by side. Below it, one shows at a time.
const panes = css({
  lg: {
    display: 'grid',
    gridTemplateColumns: 'min(40%, 31rem) 1fr',
    h: 'calc(100dvh - {sizes.bar})',
  },
  '& > *': {
    position: 'relative',
    minW: '0',
    px: 'gutter',
    pt: '7',
    pb: '10',
    lg: { overflowY: 'auto' },
  },
  '& > [data-aside=true]': { hideBelow: 'lg' },
});

const controls = css({ display: 'grid', gridTemplateColumns: '1fr 1fr', gap: '3', mb: '7' });

const leadPane = css({
  minH: 'calc(100dvh - {sizes.bar})',
  bg: 'surface',
  lg: { borderLeft: '1px solid {colors.border}' },
});

const waiting = css({
  display: 'grid',
  placeContent: 'center',
  justifyItems: 'center',
  gap: '5',
  h: 'full',
});

function Leads({ isToDo, filters, params }: { isToDo: boolean; filters: Params; params: Params }) {
  const reading = useReading(
    isToDo ? 'to-do' : 'inbox',
    isToDo ? {} : { ...filters, after: params.after },
  );
  return (
    <Reading of={reading}>
      {(answer) => (
        <>
          {'groups' in answer ? (
            <ToDoList {...answer} />
          ) : (
            <FoundList {...answer} params={params} />
          )}
          {'rows' in answer && Object.values(filters).some(Boolean) && (
            <Cleanup
              key={JSON.stringify(filters)}
              filters={filters}
              hasRows={answer.rows.length > 0}
            />
          )}
          <Export filters={filters} />
        </>
      )}
    </Reading>
  );
}

export function Inbox() {
  const { params } = useAddress();
  const { lead, search = '', form = '', after } = params;
  // A search or a filter looks through everything, unless the owner has chosen a list.
  const { show: chosen = 'to-do' } = params;
  const show = wholeLists.includes(chosen) && (search.trim() || form) ? 'all' : chosen;
  const filters = {
    search: search.trim(),
    form,
    status: statuses.find((status) => status === show),
    need: Object.keys(needWords).find((need) => need === show),
  };
  const set = (changed: Params) => replaceAddress('inbox', { ...params, after: '', ...changed });

  const heading = useRef<HTMLHeadingElement>(null);
  const last = useRef({ lead, after });
  useEffect(() => {
    const before = last.current;
    last.current = { lead, after };
    // Closing a lead returns to its row, and turning the page returns to the top.
    const row = document.querySelector<HTMLElement>(
      `[data-lead="${CSS.escape(before.lead ?? '')}"]`,
    );
    if (before.lead && !lead) (row ?? heading.current)?.focus();
    else if (after && after !== before.after) heading.current?.focus();
  }, [lead, after]);

  return (
    <div className={panes}>
      <div data-aside={Boolean(lead)}>
        <PageHeading ref={heading} title="Inbox" />
        <search className={controls}>
          <TextField
            type="search"
            label="Search"
            required={false}
            placeholder="Name, church, email, or any words"
            value={search}
            onValueChange={(text) => set({ search: text })}
            className={css({ gridColumn: '1 / -1' })}
          />
          <Select
            label="Show"
            groups={views}
            value={show}
            onValueChange={(view) =>
              set(
                wholeLists.includes(view)
                  ? { show: view === 'to-do' ? '' : view, search: '', form: '' }
                  : { show: view },
              )
            }
          />
          <Select
            label="Form"
            groups={forms}
            value={form}
            onValueChange={(one) => set({ form: one })}
          />
        </search>
        {show === 'subscribers' ? (
          <Subscribers />
        ) : (
          <Leads isToDo={show === 'to-do'} filters={filters} params={params} />
        )}
      </div>
      <section aria-label="Lead" data-aside={!lead} className={leadPane} key={lead}>
        {lead ? (
          <LeadPane id={lead} />
        ) : (
          <div className={waiting}>
            <img src="/window.svg" alt="" width={220} height={220} />
            <p className={quiet}>Choose a lead to read it whole.</p>
          </div>
        )}
      </section>
    </div>
  );
}
