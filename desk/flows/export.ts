import { createActor, fromPromise } from 'xstate';
import { actorOptions } from '#machines/parts/actor-options.ts';
import { deskExport } from '#machines/desk-export.ts';
import { href, withQuery } from '#desk/address.ts';
import { request } from '#desk/requests.ts';
import { useFlow } from './running.ts';

const exporting = deskExport.provide({
  actors: {
    download: fromPromise(async ({ input: { format, filters } }) => {
      const response = await request(withQuery('export', { ...filters, format }));
      const url = URL.createObjectURL(await response.blob());
      Object.assign(document.createElement('a'), {
        href: url,
        download: `leads.${format}`,
      }).click();
      // Some browsers read the file only after the click has returned.
      setTimeout(() => URL.revokeObjectURL(url), 60_000);
    }),
  },
});

export const useExport = () =>
  useFlow(
    'export',
    () => createActor(exporting, actorOptions),
    ({ context: { error } }) => error && { text: 'The export failed.', error, href: href('inbox') },
  );
