import type { listShowcases } from '#config/showcase/list.ts';
import type { Numbers } from '#functions/owner/numbers.ts';
import { css } from '#panda/css';
import { quiet } from '#desk/parts/styles.ts';
import { Tag } from '#desk/parts/tag.tsx';
import { Bar, Headings, table } from './card.tsx';
import type { Totals } from './totals.ts';
import { dayInWords, figure, percent, sourceWords } from './words.ts';

export type Folders = ReturnType<typeof listShowcases>;

const aside = css({ display: 'block', fontSize: 'xs', color: 'fg.muted' });

export const ErrorsTable = ({ errors, opened }: Totals) => (
  <table aria-label="What got in the way" className={table}>
    <Headings of={['What got in the way', 'Visits', 'Share']} />
    <tbody>
      {errors.map(({ words, total }) => (
        <tr key={words}>
          <th scope="row">{words}</th>
          <td>
            <b>{figure(total)}</b>
          </td>
          <td className={quiet}>{percent(total, opened)}</td>
        </tr>
      ))}
    </tbody>
  </table>
);

type SourcesProps = { label: string; sources: Numbers['sources']; folders: Folders };

export function SourcesTable({ label, sources, folders }: SourcesProps) {
  if (sources.length === 0) return <p>None came in these days.</p>;
  const most = Math.max(...sources.map(({ leads }) => leads));
  return (
    <table aria-label={label} className={table}>
      <Headings of={['Source', 'Leads']} />
      <tbody>
        {sources.map(({ kind, name, leads }) => {
          const folder = kind === 'showcase' ? folders.find((it) => it.name === name) : undefined;
          return (
            <tr key={`${kind} ${name}`}>
              <th scope="row">
                <bdi>{folder?.church ?? (name || sourceWords[kind])}</bdi>
                {name && <span className={aside}>{sourceWords[kind]}</span>}
                <Bar share={leads / most} />
              </th>
              <td>
                <b>{figure(leads)}</b>
              </td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

/** Most recently opened first. With no local folder, a showcase's name stands in for its church. */
export function ShowcasesTable({
  numbers: { showcases },
  folders,
}: {
  numbers: Numbers;
  folders: Folders;
}) {
  const names = [...new Set([...showcases, ...folders].map(({ name }) => name))];
  if (names.length === 0) return <p>There are none yet. “npm run showcase” makes one.</p>;
  return (
    <table aria-label="Showcases" className={table}>
      <Headings of={['Church', 'Opened']} />
      <tbody>
        {names.map((name) => {
          const folder = folders.find((it) => it.name === name);
          const opened = showcases.find((it) => it.name === name);
          return (
            <tr key={name}>
              <th scope="row">
                {folder?.church ?? name}
                <span className={aside}>{folder?.address}</span>
              </th>
              <td>
                {opened ? (
                  <>
                    <Tag tone="good">
                      {opened.total === 1 ? 'Once' : `${figure(opened.total)} times`}
                    </Tag>
                    <span className={aside}>Last {dayInWords(opened.lastOpened)}</span>
                  </>
                ) : (
                  <Tag>Not yet</Tag>
                )}
              </td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
