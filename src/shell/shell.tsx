import { Suspense } from 'react';
import { ChatWidget } from '#features/chat/chat-widget.tsx';
import { FreeSampleProvider } from '#features/free-sample/free-sample-provider.tsx';
import { DeferredOutbox } from '#features/outbox/deferred-outbox.tsx';
import { LoadNotice } from '#features/recovery/load-notice.tsx';
import { css } from '#panda/css';
import { Footer } from './footer.tsx';
import { Header } from './header.tsx';
import { Hydrated } from './hydrated.tsx';
import { Isolated } from './isolated.tsx';
import { Overlays } from './overlays.tsx';
import { PageOutlet } from './page-outlet.tsx';
import { useHeadingFocus } from './use-heading-focus.ts';

export function Shell() {
  useHeadingFocus();
  return (
    <FreeSampleProvider>
      <Header>
        <Isolated>
          <DeferredOutbox />
        </Isolated>
        <LoadNotice />
      </Header>
      <main id="main" tabIndex={-1} className={css({ bg: 'paper' })}>
        <PageOutlet />
      </main>
      <Footer />
      <Isolated>
        <ChatWidget />
      </Isolated>
      <Isolated>
        <Overlays />
      </Isolated>
      {/* The router puts the page in a boundary, which hydrates after the shell. So does this. */}
      <Suspense>
        <Hydrated />
      </Suspense>
    </FreeSampleProvider>
  );
}
