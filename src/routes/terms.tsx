import { createFileRoute, notFound } from '@tanstack/react-router';
import { pages } from '#content/pages.ts';
import { TermsPage } from '#pages/terms.tsx';
import { pageHead } from '#shell/page-head.ts';

export const Route = createFileRoute('/terms')({
  // The page's own HTML carries the text, so only a visitor who comes by a link loads it as a script.
  async loader() {
    const { terms } = await import('#content/terms.ts');
    if (!terms) throw notFound();
    return terms;
  },
  head: ({ loaderData }) => (loaderData ? pageHead(pages.terms) : {}),
  component: function Page() {
    return <TermsPage terms={Route.useLoaderData()} />;
  },
});
