import type { ShowcaseContent } from '#content/showcases/content.ts';
import { pieceNames, showcaseButtons } from '#content/showcases/words.ts';
import { DownloadLink, DownloadSubtitles } from '#features/download/download-link.tsx';
import { Video } from '#features/video/video.tsx';
import { css, cx } from '#panda/css';
import { card } from '#panda/recipes';
import { About, stage } from './parts.tsx';

const picture = css({
  w: 'full',
  aspectRatio: '1',
  objectFit: 'contain',
  bg: 'night',
  borderRadius: 'control',
});

const upright = css({ display: 'flex', flexDirection: 'column', gap: '6' });

const layouts = {
  /** A row of windows, each over its caption. */
  windows: {
    list: css({
      columnGap: '7',
      rowGap: '14',
      sm: {
        gridTemplateColumns: 'repeat(2, minmax(0, 1fr))',
        '& > :has([data-shape=wide])': { gridColumn: 'span 2', maxW: '38rem' },
      },
      lg: {
        gridTemplateColumns: 'repeat(auto-fit, minmax(13rem, 1fr))',
        // These numbers would leave one window alone on the last row.
        '&:has(> :nth-child(5n + 6):last-child)': { gridTemplateColumns: 'repeat(4, 1fr)' },
      },
    }),
    item: cx(upright, css({ w: 'full', maxW: '24rem', mx: 'auto' })),
  },
  cards: {
    list: css({
      gap: '5',
      md: { gridTemplateColumns: 'repeat(2, minmax(0, 1fr))' },
      lg: {
        '&:has(> :nth-child(3):last-child, > :nth-child(5))': {
          gridTemplateColumns: 'repeat(3, minmax(0, 1fr))',
        },
      },
    }),
    item: cx(card(), upright),
  },
  /** Each post beside its caption. */
  beside: {
    list: css({
      gap: '5',
      // A square picture or a wide video needs a whole row.
      lg: {
        '&:not(:has(> li > :is(img, [data-shape=wide])))': {
          gridTemplateColumns: 'repeat(auto-fit, minmax(26rem, 1fr))',
        },
      },
    }),
    item: cx(
      card(),
      css({
        display: 'grid',
        alignItems: 'center',
        gap: '7',
        sm: { gridTemplateColumns: 'min(47%, 28rem) minmax(0, 34rem)' },
        '& > [data-shape=tall]': { maxW: '20rem', mx: 'auto' },
      }),
    ),
  },
};

const layoutOf = {
  shorts: layouts.windows,
  pictures: layouts.cards,
  announcements: layouts.cards,
  reminders: layouts.beside,
};

type PostsProps = { showcase: ShowcaseContent; kind: keyof typeof layoutOf };

export function Posts({ showcase, kind }: PostsProps) {
  const posts = showcase[kind] ?? [];
  // Alone in a grid, a post would look like the first of several that are missing.
  const isAlone = posts.length === 1 && !!showcase.purpose;
  const layout = isAlone ? { list: undefined, item: stage } : layoutOf[kind];
  const saveVideo = kind === 'shorts' ? showcaseButtons.download : showcaseButtons.downloadVideo;
  return (
    <ul className={cx(css({ display: 'grid' }), layout.list)}>
      {posts.map((post, index) => {
        const label = `${pieceNames[kind]} ${index + 1}`;
        return (
          <li key={label} data-tone={isAlone ? 'dark' : undefined} className={layout.item}>
            {'url' in post ? (
              <Video video={post} />
            ) : (
              <img
                src={post.preview ?? post.image}
                alt={post.alt}
                loading="lazy"
                className={picture}
              />
            )}
            <About label={label} piece={post}>
              <DownloadLink showcase={showcase} piece={post}>
                {'url' in post ? saveVideo : showcaseButtons.downloadImage}
              </DownloadLink>
              {'url' in post && <DownloadSubtitles church={showcase.church} video={post} />}
            </About>
          </li>
        );
      })}
    </ul>
  );
}
