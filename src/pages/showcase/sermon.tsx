import { Play } from 'lucide-react';
import type { Clip, ShowcaseContent } from '#content/showcases/content.ts';
import { pieceNames, showcaseButtons } from '#content/showcases/words.ts';
import {
  DownloadLink,
  DownloadSubtitles,
  DownloadTranscript,
} from '#features/download/download-link.tsx';
import { linkFor } from '#features/download/files.ts';
import { Video } from '#features/video/video.tsx';
import { css, cx } from '#panda/css';
import { card } from '#panda/recipes';
import { ButtonAnchor } from '#ui/button.tsx';
import { About, buttonRow, stage, TextCard } from './parts.tsx';

// Whatever is left without a neighbour takes the whole row.
const row = css({
  display: 'grid',
  gap: '5',
  _empty: { display: 'none' },
  '& > :last-child:nth-child(odd)': { gridColumn: '1 / -1' },
});
const pair = cx(row, css({ md: { gridTemplateColumns: 'repeat(2, minmax(0, 1fr))' } }));
const beside = cx(row, css({ lg: { gridTemplateColumns: 'minmax(0, 1.75fr) minmax(0, 1fr)' } }));
const thumbnail = css({
  w: 'full',
  aspectRatio: '16 / 9',
  objectFit: 'cover',
  borderRadius: 'card',
  bg: 'night',
});

const languages = css({
  display: 'flex',
  flexWrap: 'wrap',
  gap: '2',
  '& > *': { flex: { base: 'auto', sm: 'none' } },
});

type Props = { showcase: ShowcaseContent };

function VideoButtons({ showcase, video }: Props & { video: Clip }) {
  const { thumbnails } = showcase.sermon;
  const { href, download } = linkFor(showcase, video);
  const repeatsWatch = thumbnails && href === video.url && !download;
  return (
    <>
      {thumbnails && (
        <ButtonAnchor variant="outline" size="sm" href={video.url} target="_blank" rel="noopener">
          <Play size={16} />
          {showcaseButtons.watch}
        </ButtonAnchor>
      )}
      {!repeatsWatch && (
        <DownloadLink showcase={showcase} piece={video}>
          {showcaseButtons.downloadVideo}
        </DownloadLink>
      )}
    </>
  );
}

export function Sermon({ showcase }: Props) {
  const { video, thumbnails, youtubeTitle, youtubeDescription, socialCaption } = showcase.sermon;
  const buttons = video && <VideoButtons showcase={showcase} video={video} />;
  return (
    <div className={css({ display: 'grid', gap: '5' })}>
      {video && !youtubeTitle && !thumbnails ? (
        <div data-tone="dark" className={stage}>
          <Video video={video} />
          <About label={pieceNames.video} piece={video}>
            {buttons}
          </About>
        </div>
      ) : (
        <div className={thumbnails ? pair : beside}>
          {thumbnails?.map(({ image, preview = image, alt }) => (
            <img key={image} src={preview} alt={alt} loading="lazy" className={thumbnail} />
          )) ??
            (video && <Video video={video} />)}
          {youtubeTitle ? (
            <TextCard
              label={pieceNames.youtubeTitle}
              text={youtubeTitle}
              action={showcaseButtons.copyTitle}
              className={css({ textStyle: 'h3', lg: { fontSize: '3xl' } })}
            >
              {buttons}
            </TextCard>
          ) : (
            buttons && <div className={cx(buttonRow, css({ alignSelf: 'end' }))}>{buttons}</div>
          )}
        </div>
      )}
      <div className={beside}>
        {youtubeDescription && (
          <TextCard
            label={pieceNames.youtubeDescription}
            text={youtubeDescription}
            action={showcaseButtons.copyDescription}
            className={css({ maxH: '12rem', color: 'fg.muted' })}
            scrolls
          />
        )}
        {socialCaption && (
          <TextCard
            label={pieceNames.socialCaption}
            text={socialCaption}
            action={showcaseButtons.copyCaption}
            className={css({ color: 'fg.muted' })}
          />
        )}
      </div>
      {video?.subtitles && (
        <div className={card()}>
          <h3 className={css({ textStyle: 'eyebrow', color: 'accent', mb: '3' })}>
            {pieceNames.subtitles}
          </h3>
          <div className={languages}>
            <DownloadSubtitles church={showcase.church} video={video} />
          </div>
        </div>
      )}
    </div>
  );
}

export const manuscript = css({
  maxH: '24rem',
  fontFamily: 'heading',
  fontSize: { base: 'md', md: 'lg' },
  lineHeight: 1.7,
});

export function Transcript({ showcase: { church, sermon, art } }: Props) {
  const { transcript = '', video } = sermon;
  return (
    <div className={beside}>
      <TextCard
        label={pieceNames.transcript}
        text={transcript}
        action={showcaseButtons.copyTranscript}
        className={manuscript}
        scrolls
      >
        <DownloadTranscript church={church} text={transcript} />
      </TextCard>
      <div className={css({ hideBelow: 'lg', position: 'relative' })}>
        <img
          // A sermon's own thumbnail has words in it, which this narrow frame would cut.
          src={video?.poster.startsWith('/art/') ? video.poster : art.replace('-round-', '-wide-')}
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
