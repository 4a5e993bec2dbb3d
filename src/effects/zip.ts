import { strToU8, zipSync } from 'fflate';

export type ZipEntry = { name: string } & ({ text: string } | { url: string });

async function contents(entry: ZipEntry) {
  if ('text' in entry) return strToU8(entry.text);
  const response = await fetch(entry.url, { signal: AbortSignal.timeout(120_000) });
  // A static host may answer for a missing file with a page of the site.
  if (!response.ok || response.headers.get('content-type')?.includes('text/html')) {
    throw new Error(`${entry.url} is missing (${response.status})`);
  }
  return new Uint8Array(await response.arrayBuffer());
}

/** Saves a ZIP of all the entries. If one cannot be fetched, it rejects and saves nothing. */
export async function saveZip(name: string, entries: ZipEntry[]) {
  const files = await Promise.all(
    entries.map(async (entry) => [entry.name, await contents(entry)] as const),
  );
  // Video and pictures are compressed already.
  const zip = zipSync(Object.fromEntries(files), { level: 0 });
  const href = URL.createObjectURL(new Blob([zip], { type: 'application/zip' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  // Safari reads the address only once the visitor has allowed the download.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
