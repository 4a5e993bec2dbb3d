import { counted } from '#domain/selection.ts';
import type { ShowcaseHistory } from '#functions/owner/showcase.ts';
import { css, cx } from '#panda/css';
import { link } from '#panda/recipes';
import type { Summary, Thread } from '#server/leads/inbox.ts';
import { useReading } from '#desk/flows/reading.ts';
import { Reading } from '#desk/parts/reading.tsx';
import { quiet } from '#desk/parts/styles.ts';
import { day } from '#desk/times.ts';
import { Part } from './lead-parts.tsx';
import { ReplyButton } from './reply.tsx';
import { Rows } from './rows.tsx';

/** The showcases on this machine that were made for a lead, and then the one that it came from. */
export function useChurchPages({ summary, newest, earlier }: Thread) {
  const { answer: folders = [] } = useReading('showcases');
  const { answer: source } = useReading('source');
  const own = folders.filter(
    ({ lead }) => lead && [newest, ...earlier].some(({ id }) => id.startsWith(lead)),
  );
  const cameFrom = folders.filter((one) => one.name === summary.showcase && !own.includes(one));
  return [...own, ...cameFrom].map((folder) => ({
    ...folder,
    link: (source?.site ?? '') + folder.address,
    isOwn: own.includes(folder),
  }));
}

function describeOpenings(opened: ShowcaseHistory['opened']) {
  const [first, last] = [opened[0]?.day, opened.at(-1)?.day];
  if (!first || !last) return 'Not opened yet.';
  const total = opened.reduce((sum, { total }) => sum + total, 0);
  const times = total === 1 ? 'once' : counted(total, 'time');
  return `Opened ${times}, ${first === last ? `on ${day(first)}` : `first on ${day(first)} and last on ${day(last)}`}.`;
}

type Props = { page: ReturnType<typeof useChurchPages>[number]; summary: Summary };

export function ChurchPage({ page, summary }: Props) {
  const reading = useReading('showcase', { name: page.name, lead: page.lead });
  return (
    <Part title={page.isOwn ? 'Their page' : 'The page that this came from'}>
      {/* With `?preview`, the owner's own visit is not counted. */}
      <a
        href={`${page.link}?preview`}
        target="_blank"
        rel="noreferrer"
        className={cx(link(), css({ overflowWrap: 'anywhere' }))}
      >
        {page.link}
      </a>
      <Reading of={reading}>
        {({ opened, leads, madeFor }) => {
          const others = [...leads.filter(({ id }) => id !== madeFor?.id), madeFor ?? []]
            .flat()
            .filter(({ id }) => id !== summary.id);
          return (
            <div
              className={css({
                display: 'grid',
                gridTemplateColumns: 'minmax(0, 1fr)',
                gap: '3',
                mt: '1',
              })}
            >
              <p className={quiet}>{describeOpenings(opened)}</p>
              {others.length > 0 && <Rows rows={others} />}
              {/* An answer on a page has no address of its own. */}
              {!summary.email && madeFor?.email && (
                <ReplyButton {...summary} email={madeFor.email} links={[page.link]} />
              )}
            </div>
          );
        }}
      </Reading>
    </Part>
  );
}
