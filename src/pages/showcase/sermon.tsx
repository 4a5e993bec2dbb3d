import { Play } from 'lucide-react';
import type { ComponentProps } from 'react';
import type { Showcase } from '#content/showcases/showcase.ts';
import { pieces, showcaseButtons } from '#content/showcases/words.ts';
import { Copyable } from '#features/copy/copyable.tsx';
import { DownloadLink, DownloadTranscript } from '#features/download/download-link.tsx';
import { Video } from '#features/video/video.tsx';
import { css, cx } from '#panda/css';
import { card } from '#panda/recipes';
import { ButtonAnchor } from '#ui/button.tsx';

const stack = css({ display: 'flex', flexDirection: 'column' });
const pair = css({
  display: 'grid',
  gap: '5',
  md: { gridTemplateColumns: 'repeat(2, minmax(0, 1fr))' },
});
const beside = css({
  display: 'grid',
  gap: '5',
  lg: { gridTemplateColumns: 'minmax(0, 1.75fr) minmax(0, 1fr)' },
});
const thumbnail = css({
  w: 'full',
  aspectRatio: '16 / 9',
  objectFit: 'cover',
  borderRadius: 'card',
  bg: 'night',
});

function TextCard(props: ComponentProps<typeof Copyable>) {
  return (
    <div className={cx(card(), stack)}>
      <h3 className={css({ textStyle: 'eyebrow', color: 'accent', mb: '3' })}>{props.label}</h3>
      <Copyable {...props} />
    </div>
  );
}

export function Sermon({ showcase }: { showcase: Showcase }) {
  const { video, thumbnails, youtubeTitle, youtubeDescription, socialCaption } = showcase.sermon;
  return (
    <div className={css({ display: 'grid', gap: '5' })}>
      <div className={thumbnails ? pair : beside}>
        {thumbnails?.map(({ image, alt }) => (
          <img key={image} src={image} alt={alt} loading="lazy" className={thumbnail} />
        )) ?? <Video video={video} shape="wide" />}
        <div className={cx(css({ display: 'grid' }), thumbnails && css({ gridColumn: '1 / -1' }))}>
          <TextCard
            label={pieces.youtubeTitle}
            text={youtubeTitle}
            action={showcaseButtons.copyTitle}
            className={css({ textStyle: 'h3', lg: { fontSize: '3xl' } })}
          >
            {thumbnails && (
              <ButtonAnchor
                variant="outline"
                size="sm"
                href={video.url}
                target="_blank"
                rel="noopener"
              >
                <Play size={16} />
                {showcaseButtons.watch}
              </ButtonAnchor>
            )}
            <DownloadLink showcase={showcase} piece={video}>
              {showcaseButtons.downloadVideo}
            </DownloadLink>
          </TextCard>
        </div>
      </div>
      <div className={beside}>
        <TextCard
          label={pieces.youtubeDescription}
          text={youtubeDescription}
          action={showcaseButtons.copyDescription}
          className={css({ maxH: '12rem', color: 'fg.muted' })}
          scrolls
        />
        <TextCard
          label={pieces.socialCaption}
          text={socialCaption}
          action={showcaseButtons.copyCaption}
          className={css({ color: 'fg.muted' })}
        />
      </div>
    </div>
  );
}

const manuscript = css({
  maxH: '24rem',
  fontFamily: 'heading',
  fontSize: { base: 'md', md: 'lg' },
  lineHeight: 1.7,
});

export function Transcript({ showcase }: { showcase: Showcase }) {
  const { transcript, video } = showcase.sermon;
  return (
    <div className={beside}>
      <TextCard
        label={pieces.transcript}
        text={transcript}
        action={showcaseButtons.copyTranscript}
        className={manuscript}
        scrolls
      >
        <DownloadTranscript showcase={showcase} />
      </TextCard>
      <div className={css({ hideBelow: 'lg', position: 'relative' })}>
        <img
          src={video.poster}
          alt=""
          loading="lazy"
          className={css({
            position: 'absolute',
            boxSize: 'full',
            objectFit: 'cover',
            borderRadius: 'card',
          })}
        />
      </div>
    </div>
  );
}
