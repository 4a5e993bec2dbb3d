import { createActor } from 'xstate';
import { onWindow } from '#effects/page-events.ts';
import { visitActor } from '#effects/visit.ts';
import { videoCoordinator } from '#machines/video-coordinator.ts';

/** The one coordinator that all videos share. */
export const coordinatorActor = visitActor(
  (options) => createActor(videoCoordinator, options),
  (actor) => {
    // Every dialog takes the focus as it opens, so none of them needs to know about videos.
    const stop = onWindow(['focusin'], ({ target }) => {
      if (target instanceof Element && target.closest('[role=dialog]')) {
        actor.send({ type: 'dialog opened' });
      }
    });
    actor.start().subscribe({ complete: stop });
  },
);

export type Coordinator = ReturnType<typeof coordinatorActor>;
