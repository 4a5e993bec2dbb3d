import { useMemo, useState, useSyncExternalStore } from 'react';
import { onWindow } from '#effects/page-events.ts';
import { css } from '#panda/css';
import { archPath } from '#ui/arch-icon.tsx';
import { Tooltips } from '#ui/tooltips.tsx';
import { useActors } from './live/tabs.ts';
import { subjects, type Subject } from './model/machines.ts';
import { isReplay, pathIn, replay } from './model/path.ts';
import { SiteSwitches } from './panels/site-switches.tsx';
import { STEPPER } from './panels/source-select.tsx';
import { Workbench, type Session } from './workbench.tsx';

const page = css({
  position: 'absolute',
  inset: '0',
  display: 'grid',
  gridTemplateRows: 'auto 1fr',
  fontSize: '14px',
  lineHeight: 1.4,
  lgDown: { bottom: 'auto' },
});

const header = css({
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  justifyContent: 'space-between',
  gap: '2',
  px: '4',
  py: '2',
  bg: 'night',
});

const title = css({ display: 'flex', gap: '2', mr: '2', fontFamily: 'heading', fontSize: 'xl' });

const list = css({ display: 'flex', flexWrap: 'wrap', lg: { flex: '1' }, lgDown: { order: 1 } });

const machineLink = css({
  display: 'flex',
  alignItems: 'center',
  gap: '1.5',
  px: '2',
  py: '1.5',
  fontSize: '13px',
  color: 'haze',
  borderRadius: 'full',
  '&:hover:not([aria-current])': { bg: 'wash' },
  '&[aria-current]': {
    bg: 'paper',
    color: 'night',
    '@media (forced-colors: active)': { outline: '1px solid' },
  },
  '& span': { border: '4px solid {colors.gold}', borderRadius: 'full' },
});

const watchHash = (notify: () => void) => onWindow(['hashchange'], notify);

/** The machine that an address names and, if it holds a path, that path's steps from the first. */
function opened(hash: string): { chosen?: Subject; opening: Session } {
  if (!isReplay(hash))
    return { chosen: subjects.find(({ name }) => hash === `#${name}`) ?? subjects[0], opening: {} };
  const path = pathIn(hash);
  const chosen = subjects.find(({ machine }) => machine.id === path?.machine);
  const stepped = path && chosen && replay(chosen.machine, path);
  return { chosen, opening: { stepped, source: STEPPER, place: 0 } };
}

export function Visualizer({ hasSite }: { hasSite: boolean }) {
  const hash = useSyncExternalStore(watchHash, () => location.hash);
  const { chosen, opening } = useMemo(() => opened(hash), [hash]);
  const [sessions, setSessions] = useState<Record<string, Session>>({});
  const key = isReplay(hash) ? hash : String(chosen?.name);
  const actors = useActors();
  const actorsOf = ({ machine }: Subject) => actors.filter((it) => it.machineId === machine.id);

  return (
    <div className={page}>
      <title>{`${chosen?.name ?? 'Replay'} · Machines`}</title>
      <header data-tone="dark" className={header}>
        <h1 className={title}>
          <svg viewBox="0 0 46 58" width="20" aria-hidden className={css({ fill: 'gold' })}>
            <path d={archPath} />
          </svg>
          Machines
        </h1>
        <nav aria-label="Machines" className={list}>
          {subjects.map((subject) => (
            <a
              key={subject.name}
              href={`#${subject.name}`}
              className={machineLink}
              aria-current={subject === chosen ? 'page' : undefined}
            >
              {subject.name}
              {actorsOf(subject).some((it) => !it.hasEnded) && <span title="Running on the site" />}
            </a>
          ))}
        </nav>
        {hasSite ? (
          <SiteSwitches />
        ) : (
          <p className={css({ color: 'haze', fontSize: 'xs' })}>
            Live mode: <code>npm run dev</code>
          </p>
        )}
      </header>
      {chosen ? (
        <Workbench
          key={key}
          subject={chosen}
          actors={actorsOf(chosen)}
          session={sessions[key] ?? opening}
          onChange={(session) => setSessions({ ...sessions, [key]: session })}
        />
      ) : (
        <main className={css({ p: '8', bg: 'paper' })}>
          This address holds no whole path of a machine that is here. Copy it again, to the end of
          its line.
        </main>
      )}
      <Tooltips />
    </div>
  );
}
