import { Outlet, useRouter } from '@tanstack/react-router';
import { Suspense, useEffect } from 'react';
import { ChatWidget } from '#features/chat/chat-widget.tsx';
import { wizard } from '#features/free-sample/free-sample-button.tsx';
import { outbox } from '#features/outbox/outbox.ts';
import { LoadNotice } from '#features/recovery/load-notice.tsx';
import { css } from '#panda/css';
import { closeLayersOnBack } from '#ui/back-closes.ts';
import { EmptyForm } from '#ui/no-scripts.tsx';
import { ignoreSecondTaps } from '#ui/second-tap.ts';
import { toaster } from '#ui/toast.ts';
import { Footer } from './footer.tsx';
import { Header } from './header.tsx';
import { Hydrated } from './hydrated.tsx';
import { supportTranslation } from './translation.ts';
import { useHeadingFocus } from './use-heading-focus.ts';
import { WhenIdle } from './when-idle.tsx';

export function Shell() {
  const { history } = useRouter();
  useHeadingFocus();
  useEffect(() => closeLayersOnBack(history), [history]);
  useEffect(ignoreSecondTaps, []);
  useEffect(supportTranslation, []);
  return (
    <>
      <Header>
        <outbox.Part />
        <LoadNotice />
      </Header>
      <main id="main" tabIndex={-1} className={css({ bg: 'paper' })}>
        <Outlet />
      </main>
      <Footer />
      <EmptyForm />
      <ChatWidget />
      <wizard.Part />
      <toaster.Part />
      {/* In a boundary, these hydrate after the shell, as the router's page does. */}
      <Suspense>
        <Hydrated />
        <WhenIdle />
      </Suspense>
    </>
  );
}
