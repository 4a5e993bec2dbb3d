import { connect as dial, createServer } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { listen } from '#cli/local/listen.ts';
import { openDatabase } from '#cli/local/database/open.ts';
import { testFunctions } from '#tests/support/functions.ts';
import { payloads } from '#tests/support/payloads.ts';
import { scratchDatabase } from '#tests/support/postgres.ts';

test('a connection that is cut after a booking is committed gives 504, and sending again confirms it', async () => {
  const { url, drop } = await scratchDatabase(process.env.TEST_DATABASE_URL ?? '');
  const direct = new URL(url);
  let isCutting = false;
  const proxy = createServer((client) => {
    const server = dial(Number(direct.port), direct.hostname);
    for (const [one, other] of [
      [client, server],
      [server, client],
    ] as const)
      one.on('error', () => {}).on('close', () => other.destroy());
    client.pipe(server);
    // Postgres sends `store_lead`'s row only once it has committed.
    server.on('data', (reply) => {
      if (!isCutting || !reply.includes('stored')) return void client.write(reply);
      isCutting = false;
      client.destroy();
    });
  });
  const { port } = await listen(proxy, 0, '127.0.0.1');
  const database = await openDatabase(
    '',
    Object.assign(new URL(url), { host: `127.0.0.1:${port}` }).href,
  );
  onTestFinished(async () => {
    await database.close();
    proxy.close();
    await drop();
  });

  const { call, leads } = testFunctions(database);
  const book = () => call('intake/book-call', { ...payloads['book-call'], submission_id: 'ann' });
  isCutting = true;
  expect((await book()).status).toBe(504);
  expect(await leads()).toMatchObject([{ call: { status: 'booked' } }]);
  expect(await book()).toMatchObject({ status: 200, body: { call: { status: 'booked' } } });
});
