import { createFileRoute, notFound } from '@tanstack/react-router';
import { formOutcomes } from '#content/form-outcomes.ts';
import { FormOutcomePage } from '#pages/form-outcome.tsx';
import { pageHead } from '#shell/page-head.ts';

export const Route = createFileRoute('/form/$outcome')({
  // The loader goes with the page, so that its words stay out of the script that every page loads.
  codeSplitGroupings: [['loader', 'component']],
  loader: ({ params }) => {
    const outcome = formOutcomes.get(params.outcome);
    if (!outcome) throw notFound();
    return { ...outcome, noindex: true };
  },
  head: ({ loaderData }) => (loaderData ? pageHead(loaderData) : {}),
  component: function Page() {
    return <FormOutcomePage {...Route.useLoaderData()} />;
  },
});
