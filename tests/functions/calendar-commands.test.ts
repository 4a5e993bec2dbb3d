import { expect, onTestFinished, test } from 'vitest';
import { callsCommand } from '#cli/commands/calls/command.ts';
import { hoursCommand } from '#cli/commands/hours/command.ts';
import { leadsCommand } from '#cli/commands/leads/command.ts';
import { testDatabase, testFunctions } from '#tests/support/functions.ts';
import { payloads } from '#tests/support/payloads.ts';
import { clerestory, remove, tempFolder } from '#tests/support/server.ts';
import { hosted } from './hosted.ts';
import { inProcess } from './in-process.ts';

const { call } = testFunctions(testDatabase());

test('the owner opens evenings, closes a day that has a call, and moves and cancels that call', async () => {
  const settings = await hosted(call);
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

  expect(await spawn(`calls move ${id} 2027-01-12 9:15`)).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/^Moved\. No email was queued, as .*flagged.*in your time off/s),
  });
  expect((await run(callsCommand, '')).stdout).toContain('2027-01-12 09:15 Europe/Helsinki');

  expect(await run(leadsCommand, `release 00000000 ${id}`)).toEqual({
    code: 1,
    stderr: expect.stringMatching(
      /^Working on .*\n0{8} was not cancelled\. No call has the id 0{8}\.\n$/,
    ),
    stdout: expect.stringContaining(`${id} is cancelled.`),
  });
  expect((await run(leadsCommand, '')).stdout).toContain(
    '[cancelled] [spam?] 2027-01-11 17:00 Europe/Helsinki',
  );
});
