import { Outlet } from '@tanstack/react-router';
import { Suspense } from 'react';
import { FreeSampleProvider } from '#features/free-sample/free-sample-provider.tsx';
import { DeferredOutbox } from '#features/outbox/deferred-outbox.tsx';
import { css } from '#panda/css';
import { Footer } from './footer.tsx';
import { Header } from './header.tsx';
import { Hydrated } from './hydrated.tsx';
import { Overlays } from './overlays.tsx';

export function Shell() {
  return (
    <FreeSampleProvider>
      <Header>
        <DeferredOutbox />
      </Header>
      <main id="main" tabIndex={-1} className={css({ minH: '70svh' })}>
        <Outlet />
      </main>
      <Footer />
      <Overlays />
      {/* The router puts the page in a boundary, which hydrates after the shell. So does this. */}
      <Suspense>
        <Hydrated />
      </Suspense>
    </FreeSampleProvider>
  );
}
