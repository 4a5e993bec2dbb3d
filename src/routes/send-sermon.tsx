import { createFileRoute } from '@tanstack/react-router';
import { pages } from '#content/pages.ts';
import { SendSermonPage } from '#pages/send-sermon.tsx';
import { pageHead } from '#shell/page-head.ts';

export const Route = createFileRoute('/send-sermon')({
  head: () => pageHead(pages.sendSermon),
  component: SendSermonPage,
});
