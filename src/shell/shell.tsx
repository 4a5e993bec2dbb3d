import { Outlet } from '@tanstack/react-router';
import { Suspense } from 'react';
import { css } from '#panda/css';
import { Footer } from './footer.tsx';
import { Header } from './header.tsx';
import { Hydrated } from './hydrated.tsx';
import { Overlays } from './overlays.tsx';

export function Shell() {
  return (
    <>
      <Header />
      <main id="main" tabIndex={-1} className={css({ minH: '70svh' })}>
        <Outlet />
      </main>
      <Footer />
      <Overlays />
      {/* The router puts the page in a boundary, which hydrates after the shell. So does this. */}
      <Suspense>
        <Hydrated />
      </Suspense>
    </>
  );
}
