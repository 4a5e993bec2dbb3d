import { useHydrated } from '@tanstack/react-router';
import { type KeyboardEvent, type MouseEvent, useId, useRef, useState } from 'react';
import { videoWords, type Playable } from '#content/videos/entry.ts';
import { css } from '#panda/css';
import { late } from '#ui/late.tsx';

const frame = css({
  pos: 'relative',
  w: 'full',
  aspectRatio: '9 / 16',
  containerType: 'size',
  '&[data-shape=wide]': { aspectRatio: '16 / 9' },
  '&:has(> [data-player]) > a': { visibility: 'hidden' },
});

const poster = css({
  pos: 'absolute',
  inset: 0,
  display: 'flex',
  alignItems: 'end',
  borderRadius: 'sm',
  color: 'paper',
  '&:hover img': { scale: '1.04' },
  '&:hover svg': { bg: 'gold' },
});

const glass = css({
  pos: 'absolute',
  inset: 0,
  overflow: 'hidden',
  bg: 'night',
  borderRadius: 'card',
  '[data-shape=tall] &': { borderRadius: 0, mask: 'var(--arch) 0 0 / 100% 100%' },
  '& img': { w: 'full', h: 'full', objectFit: 'cover', transition: 'scale 0.6s' },
});

const caption = css({
  pos: 'relative',
  display: 'flex',
  alignItems: 'center',
  w: 'full',
  gap: 'min(4.5cqmin, 1rem)',
  p: 'min(7cqmin, 1.5rem)',
  // The shade grows with the title, so that it reads on any picture.
  pt: '22cqh',
  bg: '{gradients.caption}',
  '[data-shape=wide] &': { borderBottomRadius: 'card' },
  '& svg': {
    flexShrink: 0,
    w: 'clamp(2rem, 17cqmin, 3.25rem)',
    bg: 'paper',
    fill: 'night',
    borderRadius: 'full',
    transition: 'background-color 0.15s',
    forcedColorAdjust: 'none',
  },
});

const title = css({
  display: 'block',
  textStyle: 'h3',
  fontSize: 'clamp(1.0625rem, 7.2cqmin, 1.5rem)',
});

const triangle = 'M20 16.5v19l16-9.5z';
const arrow = 'M21 17h14v14h-3v-9L19 35l-2-2 13-13h-9z';

/** A poster that becomes a player when pressed. Without JavaScript it is a link to the video. */
export function Video({ video }: { video: Playable }) {
  const id = useId();
  const [playback] = useState(() => late(() => import('./playback.tsx')));
  const posterLink = useRef<HTMLAnchorElement>(null);
  const hydrated = useHydrated();

  const label = [video.label, video.elsewhere].filter(Boolean).join(' · ');

  function press(event: MouseEvent | KeyboardEvent) {
    if (video.elsewhere || event.metaKey || event.ctrlKey || event.shiftKey) return;
    event.preventDefault();
    playback.send({ type: 'press poster', video: id });
  }

  return (
    <div className={frame} data-shape={video.wide ? 'wide' : 'tall'}>
      <a
        ref={posterLink}
        data-early-poster={hydrated || video.elsewhere ? undefined : ''}
        className={poster}
        href={video.url}
        aria-label={`${video.elsewhere ? '' : videoWords.play} ${video.title} ${label}`.trim()}
        target={video.elsewhere ? '_blank' : undefined}
        role={hydrated && !video.elsewhere ? 'button' : undefined}
        onClick={press}
        onKeyDown={(event) => event.key === ' ' && press(event)}
      >
        <span className={glass}>
          <img src={video.poster} alt="" loading="lazy" decoding="async" />
        </span>
        <span className={caption}>
          <svg viewBox="0 0 52 52" aria-hidden="true">
            <path d={video.elsewhere ? arrow : triangle} />
          </svg>
          <span>
            <span className={title}>{video.title} </span>
            <span className={css({ display: 'block', fontSize: 'xs' })}>{label}</span>
          </span>
        </span>
      </a>
      <playback.Part id={id} video={video} poster={posterLink} />
    </div>
  );
}
