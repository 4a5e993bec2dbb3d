import { useEffect, useRef } from 'react';
import { videoWords, type Playable } from '#content/videos/entry.ts';
import { readVideoAddress } from '#effects/players/address.ts';
import { connectFile, connectFrame } from '#effects/players/connect.ts';
import { css } from '#panda/css';
import type { Coordinator } from './coordinator.ts';

const screen = css({
  pos: 'absolute',
  inset: 0,
  w: 'full',
  h: 'full',
  bg: 'night',
  borderRadius: 'card',
});

type Props = { id: string; video: Playable; coordinator: Coordinator };

/** The file or hosted frame itself, reporting to the coordinator and paused by it. */
export function Player({ id, video, coordinator }: Props) {
  const file = useRef<HTMLVideoElement>(null);
  const frame = useRef<HTMLIFrameElement>(null);
  const { host, src } = readVideoAddress(video, location.origin);

  useEffect(() => {
    const listeners = {
      onReady: () => coordinator.send({ type: 'player ready', video: id }),
      onStart: () => coordinator.send({ type: 'player started', video: id }),
      onFail: () => coordinator.send({ type: 'player failed', video: id }),
    };
    const connection =
      host === 'file'
        ? file.current && connectFile(file.current, listeners)
        : frame.current && connectFrame(frame.current, host, listeners);
    const pauses = coordinator.on('pause', (event) => event.video === id && connection?.pause());
    // The poster that had focus is now hidden.
    (file.current ?? frame.current)?.focus();
    return () => {
      pauses.unsubscribe();
      connection?.close();
    };
  }, [coordinator, host, id]);

  if (host === 'file') {
    return (
      // oxlint-disable-next-line jsx-a11y/media-has-caption -- the track is there when the entry has one
      <video
        ref={file}
        data-player
        className={screen}
        src={src}
        poster={video.poster}
        aria-label={video.title}
        controls
        playsInline
      >
        {video.captions && (
          <track kind="captions" src={video.captions} srcLang="en" label={videoWords.captions} />
        )}
        {video.subtitles?.map(({ track, language = 'und', label }) => (
          <track key={track} kind="subtitles" src={track} srcLang={language} label={label} />
        ))}
      </video>
    );
  }
  return (
    <iframe
      ref={frame}
      data-player
      className={screen}
      src={src}
      title={video.title}
      allow="autoplay; encrypted-media; fullscreen; picture-in-picture"
      // Without a referrer YouTube refuses to play, and Bunny's player ignores every command.
      referrerPolicy="strict-origin-when-cross-origin"
    />
  );
}
