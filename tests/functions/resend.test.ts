import { expect, test } from 'vitest';
import { delivering } from '#tests/support/deliveries.ts';
import { testDatabase } from '#tests/support/functions.ts';

const database = testDatabase();

/** One lead, whose forward has had a try that the automation answered with `status`. */
async function tried(status: number) {
  const site = await delivering(database, (FORWARD_URL) => ({ FORWARD_URL }));
  site.automation.answer = () => status;
  const id = await site.submit();
  const [seen] = await site.deliveries();
  return {
    ...site,
    id,
    resend: async () => (await site.owner('resend', { id, seen })).body,
    troubled: async () => (await site.owner('inbox?need=deliveries')).body.rows,
  };
}

test('a delivery that has arrived since it was last seen is not sent again', async () => {
  const { automation, retryAfter, resend } = await tried(500);
  automation.answer = () => 200;
  await retryAfter(60);
  expect(await resend()).toMatchObject({ hadArrived: true, delivery: { state: 'delivered' } });
  expect(automation.received).toHaveLength(2);
});

test.each([500, 200])(
  'after a %i, a resend that is asked for thrice is sent once',
  async (status) => {
    const { automation, resend, retryAfter } = await tried(status);
    automation.answer = () => 200;
    await Promise.all([resend(), resend()]);
    await resend();
    await retryAfter(3600);
    expect(automation.received).toHaveLength(2);
  },
);

test('a resend that fails does not undo the delivery before it', async () => {
  const { automation, resend, owner, id, troubled } = await tried(200);
  automation.answer = () => 500;
  expect((await resend()).delivery).toMatchObject({ state: 'pending', wasDelivered: true });
  expect(await troubled()).toMatchObject([{ isResendFailing: true }]);
  expect((await owner('dismiss', { id })).body.delivery).toEqual({
    state: 'delivered',
    attempts: 2,
    lastError: null,
  });
});

test('a failing delivery stays listed whatever the mark, until it is delivered', async () => {
  const { automation, owner, id, troubled, retryAfter } = await tried(500);
  for (const status of ['won', 'lost']) {
    await owner('mark', { id, status });
    expect(await troubled()).toMatchObject([{ id }]);
  }
  automation.answer = () => 200;
  await retryAfter(60);
  expect(await troubled()).toEqual([]);
});

test('a dismissed delivery leaves the list and is tried no more, and keeps its reason', async () => {
  const { automation, owner, id, troubled, retryAfter } = await tried(500);
  expect((await owner('dismiss', { id })).body.delivery).toMatchObject({
    state: 'skipped',
    lastError: 'You dismissed it. The automation answered 500.',
  });
  await retryAfter(3600);
  expect([await troubled(), automation.received.length]).toEqual([[], 1]);
});
