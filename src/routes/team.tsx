import { createFileRoute } from '@tanstack/react-router';
import { pages } from '#content/pages.ts';
import { TeamPage } from '#pages/team/team-page.tsx';
import { pageHead } from '#shell/page-head.ts';

export const Route = createFileRoute('/team')({
  head: () => pageHead(pages.team),
  component: TeamPage,
});
