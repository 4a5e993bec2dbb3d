import { Scripts, useMatches, useRouter } from '@tanstack/react-router';
import type { ReactNode } from 'react';

/** The tags of `pageHead`. The router's HeadContent would add 1.5 kB to every page. */
function PageTags() {
  const { siteUrl } = useRouter().options.context;
  const meta = useMatches({ select: (matches) => matches.findLast((one) => one.meta)?.meta });
  const path = useMatches({ select: (matches) => matches[1] && matches.at(-1)?.pathname });
  return (
    <>
      {meta?.map((tag) =>
        tag?.title ? <title key="title">{tag.title}</title> : <meta key={tag?.name} {...tag} />,
      )}
      {path && <link rel="canonical" href={siteUrl + path} />}
    </>
  );
}

export function Document({ children }: { children: ReactNode }) {
  return (
    <html lang="en">
      <head>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <PageTags />
      </head>
      <body>
        {children}
        {/* Hands the router's state to the browser, where React skips the tags. */}
        {import.meta.env.SSR && <Scripts />}
      </body>
    </html>
  );
}
