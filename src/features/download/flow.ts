import { type Ref, useImperativeHandle } from 'react';
import { type ActorRefFrom, createActor, fromPromise } from 'xstate';
import type { ShowcaseContent } from '#content/showcases/content.ts';
import { downloadWords } from '#content/showcases/words.ts';
import { visitActor } from '#effects/visit.ts';
import { downloadAll } from '#machines/download-all.ts';
import { toast } from '#ui/toast.ts';
import { archiveOf } from './archive.ts';

export type DownloadActor = ActorRefFrom<typeof downloadAll>;

const logic = downloadAll.provide({
  actors: {
    saveZip: fromPromise(async ({ input }) => {
      const { saveZip } = await import('#effects/zip.ts');
      await saveZip(input, (progress) => downloadActor().send({ type: 'progress', progress }));
    }),
  },
});

const downloadActor: () => DownloadActor = visitActor(
  (options) => createActor(logic, options),
  (actor) => {
    actor.on('saved', () => toast(downloadWords.saved));
    actor.on('failed', () => toast({ ...downloadWords.failed, tone: 'error' }));
    actor.start();
  },
);

export const send = ({ showcase }: { type: 'download'; showcase: ShowcaseContent }) =>
  downloadActor().send({ type: 'download', archive: archiveOf(showcase) });

/** Hands the actor to the button, which is on the page before this module is. */
export function View({ ref }: { ref: Ref<DownloadActor> }) {
  useImperativeHandle(ref, downloadActor, []);
  return null;
}
