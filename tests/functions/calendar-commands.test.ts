import { createServer } from 'node:http';
import { getRequestListener } from '@hono/node-server';
import { expect, onTestFinished, test } from 'vitest';
import { callsCommand } from '#cli/calendar/calls.ts';
import { hoursCommand } from '#cli/calendar/hours.ts';
import { leadsCommand } from '#cli/leads/command.ts';
import { listen } from '#cli/listen.ts';
import { testDatabase, testFunctions } from '#tests/support/functions.ts';
import { payloads } from '#tests/support/payloads.ts';
import { clerestory, remove, tempFolder } from '#tests/support/server.ts';
import { inProcess } from './in-process.ts';

const { call } = testFunctions(testDatabase());

/** The settings that aim a command at these functions, as at production. */
async function hosted() {
  const server = createServer(
    getRequestListener(async (request) => {
      const path = request.url.split('/functions/v1/')[1] ?? '';
      const init = { headers: request.headers, body: (await request.text()) || undefined };
      const { status, body } = await call(path, undefined, init);
      return Response.json(body, { status });
    }),
  );
  onTestFinished(() => void server.close().closeAllConnections());
  const { url } = await listen(server, 0, '127.0.0.1');
  return { VITE_SUPABASE_URL: url, OWNER_TOKEN: 'owner-token' };
}

test('the owner opens evenings, closes a day that has a call, and moves and cancels that call', async () => {
  const settings = await hosted();
  const folder = tempFolder();
  onTestFinished(() => remove(folder));
  const spawn = (line: string) => clerestory(line.split(' '), folder, settings).ended;
  const run = (command: typeof hoursCommand, line: string) =>
    inProcess(command, line.match(/\S+/g) ?? [], settings);

  const opened = await spawn('hours set Sat-Fri 17.00-20.00');
  expect(opened.stdout.match(/17:00-20:00/g)).toHaveLength(7);
  const booking = { ...payloads['book-call'], selectedTimeFinnish: '17:00', trap: 'Colorado' };
  const id = (await call('intake/book-call', booking)).body.id.slice(0, 8);

  const closed = await run(hoursCommand, 'close 2027-01-11 to 2027-01-12');
  expect(closed.stdout).toContain('Closed\n  2027-01-11 to 2027-01-12\n');
  expect(closed.stdout).toMatch(
    /Warning.* 17:00 Europe\/Helsinki {2}video call {2}\[spam\?\]\s+Ann Lee/s,
  );

  expect((await spawn(`calls move ${id} 2027-01-12 9:15`)).code).toBe(0);
  expect((await run(callsCommand, '')).stdout).toContain('2027-01-12 09:15 Europe/Helsinki');

  expect(await run(leadsCommand, `release 00000000 ${id}`)).toEqual({
    code: 1,
    stderr: expect.stringMatching(
      /^Using .*\n0{8} was not cancelled\. No call has the id 0{8}\.\n$/,
    ),
    stdout: expect.stringContaining(`${id} is cancelled.`),
  });
  expect((await run(leadsCommand, '')).stdout).toContain(
    '[cancelled] [spam?] 2027-01-11 17:00 Europe/Helsinki',
  );
});
