import { useEffect, type ComponentType } from 'react';
import { agency } from '#domain/agency.gen.ts';
import { css } from '#panda/css';
import { own as logo } from '#generated/agency/logo.ts';
import { href, useAddress } from './address.ts';
import { Diary } from './diary/diary.tsx';
import { useReading } from './flows/reading.ts';
import { Inbox } from './inbox/inbox.tsx';
import { Numbers } from './numbers/numbers.tsx';
import { Notices } from './parts/notices.tsx';

const screens: Record<string, { label: string; Screen: ComponentType }> = {
  inbox: { label: 'Inbox', Screen: Inbox },
  diary: { label: 'Diary', Screen: Diary },
  numbers: { label: 'Numbers', Screen: Numbers },
};

const bar = css({
  position: 'fixed',
  inset: '0 0 auto',
  zIndex: 'bar',
  display: 'flex',
  alignItems: 'center',
  gap: '3',
  h: 'bar',
  px: 'gutter',
  bg: 'night',
  md: { gap: '10' },
});

const mark = css({
  display: 'flex',
  alignItems: 'center',
  gap: '2.5',
  fontFamily: 'heading',
  fontSize: 'xl',
  fontWeight: 'heading',
  whiteSpace: 'nowrap',
});

const tab = css({
  display: 'flex',
  alignItems: 'center',
  minH: '11',
  px: '4',
  textStyle: 'label',
  color: 'fg.muted',
  border: '1px solid transparent',
  borderRadius: 'full',
  _hover: { color: 'fg' },
  '&[aria-current]': { bg: 'wash', color: 'fg', borderColor: 'border' },
});

const source = css({ ml: 'auto', textStyle: 'small', color: 'fg.muted', hideBelow: 'md' });

export function Desk() {
  const { screen } = useAddress();
  const current = Object.hasOwn(screens, screen) ? screen : 'inbox';
  const Screen = screens[current]?.Screen ?? Inbox;
  const { answer } = useReading('source');
  useEffect(() => void scrollTo(0, 0), [current]);
  return (
    <>
      <header data-tone="dark" className={bar}>
        <p className={mark}>
          <img {...logo} alt={logo.alt} />
          <span className={css({ smDown: { srOnly: true } })}>{!logo.alt && agency} desk</span>
        </p>
        <nav aria-label="Desk" className={css({ display: 'flex', smDown: { ml: 'auto' } })}>
          {Object.entries(screens).map(([name, { label }]) => (
            <a
              key={name}
              href={href(name)}
              className={tab}
              aria-current={name === current ? 'page' : undefined}
            >
              {label}
            </a>
          ))}
        </nav>
        <p className={source}>{answer?.source}</p>
      </header>
      <main data-tone="light" className={css({ minH: 'calc(100dvh - {sizes.bar})', bg: 'paper' })}>
        <Notices />
        <Screen />
      </main>
    </>
  );
}
