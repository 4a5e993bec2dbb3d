import { fromCallback, fromPromise } from 'xstate';
import { onSaved } from '#effects/outbox-signal.ts';
import { flushOutbox, readOutbox } from '#effects/outbox-store.ts';
import { onReturn, onWindow } from '#effects/page-events.ts';
import { outbox, type OutboxEvent } from '#machines/outbox.ts';

export const outboxLogic = outbox.provide({
  actors: {
    flush: fromPromise(({ signal }) => flushOutbox(signal)),
    watch: fromCallback(({ sendBack }) => {
      const tell: (event: OutboxEvent) => void = sendBack;
      const stops = [
        onSaved(() => tell({ type: 'request saved', leads: readOutbox() })),
        onWindow(['storage'], () => tell({ type: 'changed in another tab', leads: readOutbox() })),
        onReturn(() => tell({ type: 'back in touch' })),
      ];
      return () => stops.forEach((stop) => stop());
    }),
  },
});
