import { createFileRoute } from '@tanstack/react-router';
import { pages } from '#content/pages.ts';
import { PrivacyPage } from '#pages/privacy.tsx';
import { pageHead } from '#shell/page-head.ts';

export const Route = createFileRoute('/privacy')({
  head: () => pageHead(pages.privacy),
  component: PrivacyPage,
});
