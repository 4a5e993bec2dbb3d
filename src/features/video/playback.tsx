import { useSelector } from '@xstate/react';
import { type RefObject, useEffect } from 'react';
import { type Playable, videoWords } from '#content/videos/entry.ts';
import { css } from '#panda/css';
import { link } from '#panda/recipes';
import { coordinatorActor } from './coordinator.ts';
import { Player } from './player.tsx';

const notice = css({
  pos: 'absolute',
  zIndex: 1,
  insetX: '3',
  top: '35%',
  p: '4',
  bg: 'paper',
  border: '1px solid {colors.line}',
  borderRadius: 'control',
  boxShadow: 'float',
  textStyle: 'small',
  textAlign: 'center',
  // It lies on the poster, and pressing the poster tries again.
  pointerEvents: 'none',
  '& a': { pointerEvents: 'auto' },
});

type Props = { id: string; video: Playable; poster: RefObject<HTMLElement | null> };

export const send = (event: { type: 'press poster'; video: string }) =>
  coordinatorActor().send(event);

/** Everything that follows a press on one video's poster. */
export function View({ id, video, poster }: Props) {
  const coordinator = coordinatorActor();
  const showsPlayer = useSelector(
    coordinator,
    (state) =>
      state.context.ready.includes(id) ||
      (state.context.current === id && state.matches('loading')),
  );
  const warning = useSelector(coordinator, (state) => {
    if (state.context.current !== id) return undefined;
    if (state.matches('failed')) return 'failed';
    return state.matches({ loading: 'slow' }) ? 'slow' : undefined;
  });

  useEffect(() => () => coordinator.send({ type: 'player removed', video: id }), [coordinator, id]);

  // Removing a failed player drops the focus, so it returns to the poster.
  useEffect(() => {
    if (warning === 'failed' && document.activeElement === document.body) poster.current?.focus();
  }, [poster, warning]);

  return (
    <>
      {showsPlayer && <Player id={id} video={video} coordinator={coordinator} />}
      {warning && (
        <p role="alert" data-tone="light" className={notice}>
          <span>{videoWords[warning]}</span>{' '}
          <a className={link()} href={video.url} target="_blank" rel="noopener">
            {videoWords.open}
          </a>
        </p>
      )}
    </>
  );
}
