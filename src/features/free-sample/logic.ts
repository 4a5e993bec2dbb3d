import { fromCallback, fromPromise } from 'xstate';
import { keepInOutbox } from '#effects/outbox-store.ts';
import { promptBeforeLeaving } from '#effects/page-events.ts';
import { postLead } from '#effects/post-lead.ts';
import { freeSample } from '#machines/free-sample.ts';

export const wizardLogic = freeSample.provide({
  actors: {
    send: fromPromise(({ input, signal }) => postLead('free-sample', input, signal)),
    keepInOutbox: fromPromise(async ({ input }) => keepInOutbox('free-sample', input)),
    promptBeforeLeaving: fromCallback(promptBeforeLeaving),
  },
});
