import { Buffer } from 'node:buffer';
import { unescape } from 'node:querystring';
import { UnreadableCalendar } from './ical-file.ts';

const maxMegabytes = 10;
const timeoutSeconds = 15;

/** Some Microsoft 365 servers answer 500 to anything that does not begin like a browser. */
const userAgent =
  'Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/140.0.0.0 Safari/537.36';

/** `fetch` refuses an address that holds a login, so the login travels in a header. */
function requestFor(address: string) {
  const url = new URL(address);
  const headers = new Headers({ 'user-agent': userAgent });
  if (url.username || url.password) {
    const login = Buffer.from(unescape(`${url.username}:${url.password}`));
    headers.set('authorization', `Basic ${login.toString('base64')}`);
    url.username = url.password = '';
  }
  return { url, headers };
}

async function fetchText(address: string) {
  const { url, headers } = requestFor(address);
  const response = await fetch(url, {
    headers,
    signal: AbortSignal.timeout(timeoutSeconds * 1000),
  });
  if (!response.ok) {
    await response.body?.cancel();
    const hint =
      response.status === 401
        ? ' It wants a login, as in https://user:password@host/calendar.ics, or refused the one given.'
        : '';
    throw new UnreadableCalendar(`Its server answered ${response.status}.${hint}`);
  }
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      if ((size += chunk.length) > maxMegabytes * 1e6)
        throw new UnreadableCalendar(`It is larger than ${maxMegabytes} MB.`);
      stream.enqueue(chunk);
    },
  });
  return new Response(response.body?.pipeThrough(limit)).text();
}

export const download = (address: string) =>
  fetchText(address).catch((error: Error) => {
    throw error.name === 'TimeoutError'
      ? new UnreadableCalendar(`It did not arrive in ${timeoutSeconds} s.`)
      : error;
  });
