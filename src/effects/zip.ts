import { strToU8, Zip, ZipPassThrough } from 'fflate';
import type { Archive, Progress } from '#domain/archive.ts';

/** A large file can take many minutes, so the timeout restarts with every chunk. */
async function read(url: string, onChunk: (bytes: Uint8Array) => void) {
  const stop = new AbortController();
  const startTimeout = () => setTimeout(() => stop.abort(), 60_000);
  let timeout = startTimeout();
  try {
    const response = await fetch(url, { signal: stop.signal });
    // A static host may answer for a missing file with a page of the site.
    const isPage = response.headers.get('content-type')?.includes('text/html');
    if (!response.ok || !response.body || isPage)
      throw new Error(`${url} is missing (${response.status})`);
    const reader = response.body.getReader();
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      onChunk(part.value);
      clearTimeout(timeout);
      timeout = startTimeout();
    }
  } finally {
    clearTimeout(timeout);
  }
}

/** Saves a ZIP of all the entries. If one cannot be fetched, it rejects and saves nothing. */
export async function saveZip({ name, entries }: Archive, report: (progress: Progress) => void) {
  let parts: BlobPart[] = [];
  const zip = new Zip((error, bytes) => {
    if (error) throw error;
    parts.push(bytes);
  });
  for (const [done, entry] of entries.entries()) {
    report({ done, all: entries.length });
    // Video and pictures are compressed already.
    const file = new ZipPassThrough(entry.name);
    zip.add(file);
    if ('text' in entry) file.push(strToU8(entry.text));
    else await read(entry.url, (bytes) => file.push(bytes));
    file.push(new Uint8Array(), true);
    // The browser can keep a Blob on disk, so that a phone holds one file at a time in memory.
    parts = [new Blob(parts)];
  }
  zip.end();
  const href = URL.createObjectURL(new Blob(parts, { type: 'application/zip' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  // Safari reads the address only once the visitor has allowed the download.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
