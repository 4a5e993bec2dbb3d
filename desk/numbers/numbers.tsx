import { isCountedFlow, type CountedFlow } from '#domain/counting.ts';
import type { Numbers as Answer } from '#functions/owner/numbers.ts';
import { css } from '#panda/css';
import { href, useAddress } from '#desk/address.ts';
import { useReading } from '#desk/flows/reading.ts';
import { Page } from '#desk/parts/page.tsx';
import { Reading } from '#desk/parts/reading.tsx';
import { quiet } from '#desk/parts/styles.ts';
import { Card } from './card.tsx';
import { Funnel } from './funnel.tsx';
import { ShowcasesTable, SourcesTable, ErrorsTable, type Folders } from './tables.tsx';
import { totalsOf } from './totals.ts';
import { dayInWords, figure, flowNames, leadsOfFlow, periods } from './words.ts';

const period = css({
  display: 'flex',
  alignItems: 'center',
  minH: '11',
  px: '3.5',
  textStyle: 'label',
  color: 'fg.muted',
  borderRadius: 'full',
  _hover: { color: 'fg' },
  '&[aria-current]': { bg: 'action', color: 'action.fg', outlineColor: 'focus' },
});

const tiles = css({
  display: 'grid',
  gridTemplateColumns: 'repeat(2, 1fr)',
  gap: '2.5',
  sm: { gridTemplateColumns: 'repeat(3, 1fr)' },
  lg: { gridTemplateColumns: 'repeat(6, 1fr)' },
});

const tile = css({
  display: 'grid',
  px: '4',
  py: '3',
  bg: 'surface',
  border: '1px solid {colors.border}',
  borderRadius: 'control',
  _hover: { borderColor: 'border.control' },
  '&[aria-current]': { bg: 'night' },
});

const stack = css({ display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: '5' });

const funnel = css({
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr)',
  alignItems: 'start',
  gap: '7',
  lg: { gridTemplateColumns: 'minmax(0, 1fr) 22rem', gap: '14' },
});

const tables = css({
  display: 'grid',
  alignItems: 'start',
  gap: '5',
  gridTemplateColumns: 'minmax(0, 1fr)',
  lg: { gridTemplateColumns: 'repeat(3, minmax(0, 1fr))' },
});

type ReportProps = { numbers: Answer; folders: Folders; flow: CountedFlow; days: string };

function Report({ numbers, folders, flow, days }: ReportProps) {
  const totals = totalsOf(flow, numbers.steps);
  const dates = `${dayInWords(numbers.from)} to ${dayInWords(numbers.to)}`;
  const leads = leadsOfFlow[flow];
  return (
    <div className={stack}>
      <nav aria-label="Forms" className={tiles}>
        {(Object.keys(flowNames) as CountedFlow[]).map((name) => {
          const { opened, finished } = totalsOf(name, numbers.steps);
          return (
            <a
              key={name}
              href={href('numbers', { days, flow: name })}
              className={tile}
              data-tone={name === flow ? 'dark' : undefined}
              aria-current={name === flow || undefined}
            >
              <span className={css({ textStyle: 'label' })}>{flowNames[name]}</span>
              <span className={css({ textStyle: 'h3', mt: '1' })}>{figure(finished)}</span>
              <span className={quiet}>finished of {figure(opened)}</span>
            </a>
          );
        })}
      </nav>
      <Card
        title={flowNames[flow]}
        note={
          totals.opened > 0
            ? `${dates}. A visit counts once at each step. Visitors who ask not to be tracked are left out.`
            : `Nobody was counted from ${dates}. Open this form on your site to see a first count. A form that posts to a plain webhook is never counted.`
        }
      >
        <div className={funnel}>
          <Funnel {...totals} />
          <ErrorsTable {...totals} />
        </div>
      </Card>
      <div className={tables}>
        <Card
          title="Sources of this form"
          note={
            leads
              ? `${leads.words}, ${dates}. A lead that is flagged “Spam?” counts until you mark it as spam.`
              : 'This page makes no lead of its own, so it has no sources.'
          }
        >
          {leads && (
            <SourcesTable
              label={`${leads.words} by source`}
              sources={numbers.sourcesByForm[leads.form] ?? []}
              folders={folders}
            />
          )}
        </Card>
        <Card
          title="Sources of all leads"
          note={`Every form but the job application, ${dates}. Leads that you marked as spam are left out.`}
        >
          <SourcesTable label="Leads by source" sources={numbers.sources} folders={folders} />
        </Card>
        <Card
          title="Showcases"
          note="Since each was published, whatever the period. Crawlers are left out. Add ?preview to an address to look without being counted."
        >
          <ShowcasesTable numbers={numbers} folders={folders} />
        </Card>
      </div>
    </div>
  );
}

export function Numbers() {
  const { days: askedDays = '', flow: askedFlow = '' } = useAddress().params;
  const days = Object.hasOwn(periods, askedDays) ? askedDays : '30';
  const flow = isCountedFlow(askedFlow) ? askedFlow : 'free-sample';
  const reading = useReading('numbers', { days });
  const { answer: folders = [] } = useReading('showcases');

  const choice = (
    <nav aria-label="Period" className={css({ display: 'flex' })}>
      {Object.entries(periods).map(([length, label]) => (
        <a
          key={length}
          href={href('numbers', { days: length, flow })}
          className={period}
          aria-current={length === days || undefined}
        >
          {label}
        </a>
      ))}
    </nav>
  );

  return (
    <Page title="Numbers" aside={choice}>
      <Reading of={reading}>
        {(numbers) => <Report numbers={numbers} folders={folders} flow={flow} days={days} />}
      </Reading>
    </Page>
  );
}
