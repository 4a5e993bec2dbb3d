import { BookOpen, ExternalLink } from 'lucide-react';
import type { SyntheticEvent } from 'react';
import { art } from '#content/art.ts';
import type { ShowcaseContent } from '#content/showcases/content.ts';
import { isSameOrigin } from '#content/showcases/pieces.ts';
import { showcaseButtons, pieceNames } from '#content/showcases/words.ts';
import { Copyable } from '#features/copy/copyable.tsx';
import { DownloadLink } from '#features/download/download-link.tsx';
import { extensionOf } from '#features/download/files.ts';
import { css, cx } from '#panda/css';
import { card } from '#panda/recipes';
import { ArchIcon } from '#ui/arch-icon.tsx';
import { ButtonAnchor } from '#ui/button.tsx';
import { About, stack } from './parts.tsx';
import { manuscript } from './sermon.tsx';

type Props = { showcase: ShowcaseContent };

const Facts = ({ label }: { label?: string }) =>
  label && <p className={css({ textStyle: 'small', color: 'fg.muted', mb: '3' })}>{label}</p>;

const episodeCard = css({
  display: 'grid',
  alignItems: 'center',
  gap: { base: '6', md: '10' },
  bg: 'night',
  sm: { gridTemplateColumns: 'min(30%, 15rem) minmax(0, 1fr)' },
});

function pauseOthers({ currentTarget }: SyntheticEvent) {
  for (const other of document.querySelectorAll('audio'))
    if (other !== currentTarget) other.pause();
}

export function Podcast({ showcase }: Props) {
  return (
    <ul className={css({ display: 'grid', gap: '5' })}>
      {showcase.podcast?.map((episode, index) => {
        const label = `${pieceNames.podcast} ${index + 1}`;
        const player = episode.plays && (
          // oxlint-disable-next-line jsx-a11y/media-has-caption -- the words are in the transcript's tab
          <audio
            src={episode.file}
            aria-label={episode.title}
            preload="none"
            controls
            onPlay={pauseOthers}
            className={css({ w: 'full', mb: '4' })}
          />
        );
        const detail = (
          <>
            <Facts label={episode.label} />
            {player}
          </>
        );
        return (
          <li key={label} data-tone="dark" className={cx(card(), episodeCard)}>
            <img
              src={art(index % 2 ? 'lamp' : 'dove', 'round')}
              alt=""
              width={240}
              height={240}
              loading="lazy"
              className={css({ w: { base: '32', sm: 'full' } })}
            />
            <About label={label} piece={episode} detail={detail}>
              <DownloadLink showcase={showcase} piece={episode} open={showcaseButtons.listenOn}>
                {showcaseButtons.downloadAudio}
              </DownloadLink>
            </About>
          </li>
        );
      })}
    </ul>
  );
}

const shelf = css({
  display: 'grid',
  gap: '5',
  md: {
    gridTemplateColumns: 'repeat(2, minmax(0, 1fr))',
    '& > :last-child:nth-child(odd)': { gridColumn: '1 / -1' },
  },
});

export function Documents({ showcase }: Props) {
  return (
    <ul className={shelf}>
      {showcase.documents?.map((paper, index) => {
        const label = `${pieceNames.documents} ${index + 1}`;
        const format = extensionOf(paper.file).slice(1).toUpperCase();
        const download = (
          <DownloadLink showcase={showcase} piece={paper}>
            {paper.text ? showcaseButtons.downloadText : showcaseButtons.downloadFormat(format)}
          </DownloadLink>
        );
        return paper.text ? (
          <li key={label} className={cx(card(), stack)}>
            <h3 className={css({ textStyle: 'h3', mb: '4' })}>{paper.title}</h3>
            <Copyable
              label={label}
              text={paper.text}
              action={showcaseButtons.copyText}
              className={manuscript}
              scrolls
            >
              {download}
            </Copyable>
          </li>
        ) : (
          <li key={label} className={cx(card(), css({ display: 'flex', gap: '5' }))}>
            <ArchIcon icon={BookOpen} index={index} />
            <About label={label} piece={paper} detail={<Facts label={paper.label} />}>
              {format === 'PDF' && isSameOrigin(paper.file) && (
                <ButtonAnchor
                  size="sm"
                  href={paper.file}
                  target="_blank"
                  rel="noopener"
                  aria-label={`${showcaseButtons.read} (${paper.title})`}
                >
                  <ExternalLink size={16} />
                  {showcaseButtons.read}
                </ButtonAnchor>
              )}
              {download}
            </About>
          </li>
        );
      })}
    </ul>
  );
}
