import { connect } from '#server/database.ts';
import type { Setup } from '#cli/commands/doctor/diagnostic.ts';
import { listShowcases } from '#config/showcase/list.ts';
import { addressOf, sampleNames } from '#config/showcase/names.ts';
import { decryptPageList, pageListPath, type ChurchPage } from '#config/showcase/page-list.ts';

const get = (address: string) =>
  fetch(address, { signal: AbortSignal.timeout(15_000) }).catch(() => undefined);

/** For a site with no page list: the showcases that have been opened and do not answer 404. */
async function openedPages({ settings }: Setup, site: string): Promise<ChurchPage[]> {
  if (!settings.DATABASE_URL) return [];
  const database = connect(settings.DATABASE_URL);
  const opened = await database
    .query<{ step: string }>(`select distinct step from public.counts where flow = 'showcase'`)
    // Before the first deploy there is no such table.
    .catch(() => [])
    .finally(database.close);
  const pages = [];
  for (const { step: name } of opened.filter(({ step }) => !sampleNames.includes(step))) {
    const address = addressOf(name);
    if ((await get(site + address))?.status !== 404) pages.push({ church: name, address });
  }
  return pages;
}

/** Says which churches' live pages a publication from this folder would remove, if any might go. */
export async function describeRemovals(setup: Setup) {
  const site = setup.environment.VITE_SITE_URL?.trim().replace(/\/+$/, '') ?? '';
  const answer = await get(site + pageListPath);
  // A parked domain answers every address with a page.
  const hasList = answer?.ok && !answer.headers.get('content-type')?.includes('html');
  const live = hasList
    ? decryptPageList(Buffer.from(await answer.arrayBuffer()), setup.environment)
    : await openedPages(setup, site);
  if (!live) {
    return 'The live site was published with another OWNER_TOKEN or Stripe key, so its list of pages cannot be read. Any church’s page that showcases/ lacks would be removed.';
  }
  const here = listShowcases().map(({ address }) => address);
  const lost = live.filter(({ address }) => !here.includes(address));
  if (lost.length === 0) return undefined;
  return `These live pages are not in showcases/, so the links that were sent would stop working:
${lost.map(({ church, address }) => `  ${church}: ${site}${address}`).join('\n')}
To keep one, copy its folder into showcases/ from the computer or the backup that has it.`;
}
