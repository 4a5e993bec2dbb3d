import { createServer, type RequestListener } from 'node:http';
import { expect, onTestFinished, test, vi } from 'vitest';
import { listen } from '#cli/local/listen.ts';
import { download } from '#server/calendar/download.ts';

async function host(answer: RequestListener) {
  const server = createServer(answer);
  onTestFinished(() => void server.close().closeAllConnections());
  return (await listen(server, 0, '127.0.0.1')).url;
}

const showLogin: RequestListener = ({ headers: { authorization } }, response) =>
  response.end(authorization ? Buffer.from(authorization.replace('Basic ', ''), 'base64') : 'none');

test.each([
  ['', 'none'],
  ['ann:secret@', 'ann:secret'],
  ['token@', 'token:'],
  [':secret@', ':secret'],
  ['ann@example.org:pä%23ss:100%@', 'ann@example.org:pä#ss:100%'],
])('the login "%s" in an address is sent as %s', async (login, sent) => {
  const url = await host(showLogin);
  expect(await download(url.replace('//', `//${login}`))).toBe(sent);
});

test('a login does not follow a redirect to another server', async () => {
  const location = await host(showLogin);
  const url = await host((_, response) => response.writeHead(302, { location }).end());
  expect(await download(url.replace('//', '//ann:secret@'))).toBe('none');
});

test("the request begins like a browser's", async () => {
  const url = await host(({ headers }, response) => response.end(headers['user-agent']));
  expect(await download(url)).toMatch(/^Mozilla\/5\.0 \(.+\) AppleWebKit/);
});

test.each([
  [401, /^Its server answered 401\. It wants a login/],
  [500, /^Its server answered 500\.$/],
])('an answer of %i is explained', async (status, reason) => {
  const url = await host((_, response) => response.writeHead(status).end());
  await expect(download(url)).rejects.toThrow(reason);
});

test('a feed may have 10 MB, and no more', async () => {
  const url = await host((request, response) => response.end(' '.repeat(+request.url.slice(1))));
  expect((await download(`${url}/10000000`)).length).toBe(10_000_000);
  await expect(download(`${url}/10000001`)).rejects.toThrow('It is larger than 10 MB.');
});

test('a feed that stalls is given up after 15 s', async () => {
  const clock = new AbortController();
  const timeout = vi.spyOn(AbortSignal, 'timeout').mockReturnValue(clock.signal);
  onTestFinished(() => timeout.mockRestore());
  const url = await host(() => clock.abort(new DOMException('', 'TimeoutError')));
  await expect(download(url)).rejects.toThrow('It did not arrive in 15 s.');
  expect(timeout).toHaveBeenCalledWith(15_000);
});
