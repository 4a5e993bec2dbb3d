import { createFileRoute, notFound } from '@tanstack/react-router';
import { jobs } from '#content/positions.ts';
import { HiringPage } from '#pages/hiring.tsx';
import { pageHead } from '#shell/page-head.ts';

export const Route = createFileRoute('/jobs/$slug')({
  // The loader goes with the page, so that the jobs stay out of the script that every page loads.
  codeSplitGroupings: [['loader', 'component']],
  loader: ({ params }) => {
    const job = jobs.find(({ slug }) => slug === params.slug);
    if (!job) throw notFound();
    return job;
  },
  head: ({ loaderData }) => (loaderData ? pageHead(loaderData) : {}),
  component: function Page() {
    return <HiringPage job={Route.useLoaderData()} />;
  },
});
