import type { Showcase } from '#content/showcases/showcase.ts';
import { pieces, showcaseButtons } from '#content/showcases/words.ts';
import { Copyable } from '#features/copy/copyable.tsx';
import { DownloadLink } from '#features/download/download-link.tsx';
import { Video } from '#features/video/video.tsx';
import { css, cx } from '#panda/css';
import { card } from '#panda/recipes';

const picture = css({
  w: 'full',
  aspectRatio: '1',
  objectFit: 'contain',
  bg: 'night',
  borderRadius: 'control',
});
const words = css({ display: 'flex', flexDirection: 'column', flex: '1', minW: '0' });

type PostListProps = {
  showcase: Showcase;
  kind: 'shorts' | 'announcements' | 'reminders';
  downloadVideo?: string;
  className: string;
  itemClassName: string;
};

function PostList({
  showcase,
  kind,
  downloadVideo = showcaseButtons.downloadVideo,
  className,
  itemClassName,
}: PostListProps) {
  return (
    <ul className={cx(css({ display: 'grid' }), className)}>
      {showcase[kind].map((post, index) => {
        const label = `${pieces[kind]} ${index + 1}`;
        return (
          <li key={label} className={itemClassName}>
            {'url' in post ? (
              <Video video={post} />
            ) : (
              <img src={post.image} alt={post.alt} loading="lazy" className={picture} />
            )}
            <div className={words}>
              <p className={css({ textStyle: 'eyebrow', color: 'accent', mb: '1.5' })}>{label}</p>
              <h3 className={css({ textStyle: 'h3', mb: '3' })}>{post.title}</h3>
              <Copyable
                label={label}
                text={post.caption}
                action={showcaseButtons.copyCaption}
                className={css({ color: 'fg.muted', fontSize: '1rem' })}
              >
                <DownloadLink showcase={showcase} piece={post}>
                  {'url' in post ? downloadVideo : showcaseButtons.downloadImage}
                </DownloadLink>
              </Copyable>
            </div>
          </li>
        );
      })}
    </ul>
  );
}

const upright = css({ display: 'flex', flexDirection: 'column', gap: '6' });

/** A row of windows, each over its caption. */
export const Shorts = ({ showcase }: { showcase: Showcase }) => (
  <PostList
    showcase={showcase}
    kind="shorts"
    downloadVideo={showcaseButtons.download}
    className={css({
      columnGap: '7',
      rowGap: '14',
      sm: { gridTemplateColumns: 'repeat(2, minmax(0, 1fr))' },
      lg: { gridTemplateColumns: 'repeat(auto-fit, minmax(13rem, 1fr))' },
    })}
    itemClassName={cx(upright, css({ w: 'full', maxW: '24rem', mx: 'auto' }))}
  />
);

export const Announcements = ({ showcase }: { showcase: Showcase }) => (
  <PostList
    showcase={showcase}
    kind="announcements"
    className={css({ gap: '5', md: { gridTemplateColumns: 'repeat(2, minmax(0, 1fr))' } })}
    itemClassName={cx(card(), upright)}
  />
);

/** Each post beside its caption. */
export const Reminders = ({ showcase }: { showcase: Showcase }) => (
  <PostList
    showcase={showcase}
    kind="reminders"
    className={css({
      gap: '5',
      // A square picture needs a whole row.
      lg: {
        '&:not(:has(> li > img))': { gridTemplateColumns: 'repeat(auto-fit, minmax(26rem, 1fr))' },
      },
    })}
    itemClassName={cx(
      card(),
      css({
        display: 'grid',
        alignItems: 'center',
        gap: '7',
        sm: { gridTemplateColumns: 'min(47%, 28rem) minmax(0, 34rem)' },
        '& > [data-shape]': { maxW: '20rem', mx: 'auto' },
      }),
    )}
  />
);
