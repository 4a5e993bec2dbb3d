import { assign, enqueueActions, not, setup } from 'xstate';

type Context = {
  /** The video that the visitor chose last. */
  current?: string;
  /** Videos whose players have answered, and so can be paused. */
  ready: string[];
};

type VideoEvent = {
  type: 'press poster' | 'player ready' | 'player started' | 'player failed' | 'player removed';
  video: string;
};

type Event = VideoEvent | { type: 'dialog opened'; video?: undefined };

/** Lets one video play at a time, whoever hosts it. */
export const videoCoordinator = setup({
  types: {
    context: {} as Context,
    events: {} as Event,
    emitted: {} as { type: 'pause'; video: string },
  },
  guards: {
    isCurrent: ({ context, event }) => event.video === context.current,
    isReady: ({ context, event }) => context.ready.some((video) => video === event.video),
    showsPoster: not('isReady'),
  },
  actions: {
    // Also runs when a dialog opens, which pauses the current video and leaves none current.
    switchVideo: enqueueActions(({ context: { current, ready }, event, enqueue }) => {
      if (current && current !== event.video && ready.includes(current)) {
        enqueue.emit({ type: 'pause', video: current });
      }
      enqueue.assign({ current: event.video });
    }),
    // Stryker disable next-line ArrayDeclaration: a player's event always names its video.
    addPlayer: assign({ ready: ({ context, event }) => context.ready.concat(event.video ?? []) }),
    removePlayer: assign({
      ready: ({ context, event }) => context.ready.filter((video) => video !== event.video),
    }),
  },
  delays: { timeout: 10_000 },
}).createMachine({
  id: 'videoCoordinator',
  context: { ready: [] },
  initial: 'idle',
  on: {
    'press poster': { guard: 'showsPoster', target: '.loading', actions: 'switchVideo' },
    'player started': { guard: 'isReady', target: '.active', actions: 'switchVideo' },
    'player failed': [
      { guard: 'isCurrent', target: '.failed', actions: 'removePlayer' },
      { guard: 'isReady', actions: 'removePlayer' },
    ],
    'player removed': [
      { guard: 'isCurrent', target: '.idle', actions: 'removePlayer' },
      { guard: 'isReady', actions: 'removePlayer' },
    ],
  },
  states: {
    idle: { entry: assign({ current: undefined }) },
    loading: {
      description:
        'A player cannot be paused until it is ready, so choosing another video returns this one to its poster.',
      initial: 'waiting',
      on: {
        'player ready': { guard: 'isCurrent', target: 'active', actions: 'addPlayer' },
        'dialog opened': 'idle',
      },
      states: {
        waiting: { after: { timeout: 'slow' } },
        slow: {
          description: 'The player may still arrive. Meanwhile a link to the video is offered.',
        },
      },
    },
    active: {
      description: 'The current video may play. Every other player has been paused.',
      on: { 'dialog opened': { target: 'idle', actions: 'switchVideo' } },
    },
    failed: { description: 'The poster is back, with the reason. Pressing it tries again.' },
  },
});
