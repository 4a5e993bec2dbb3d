import { expect, test } from 'vitest';
import { asCsv, asJson, asTable, type Pages } from '#cli/commands/leads/formats.ts';
import type { Lead } from '#server/lead.ts';

const lead = (payload: Lead['payload'], lastError: string | null = null): Lead => ({
  id: '1a2b3c4d-0000-4000-8000-000000000000',
  form: 'contact',
  receivedAt: '2027-01-04T10:00:00.000Z',
  delivery: { state: 'pending', attempts: 3, lastError },
  payload,
});

async function* pages(...all: Lead[][]): Pages {
  yield* all;
}

async function print(format: (pages: Pages) => AsyncIterable<string>, ...all: Lead[][]) {
  let printed = '';
  for await (const piece of format(pages(...all))) printed += piece;
  return printed;
}

test('a spreadsheet gets one row a lead, all text, with its accents', async () => {
  const customer = {
    name: 'José "Pepe" Muñoz',
    phone: '+1 303 555 0142',
    ministry: '=2+3',
    needs: 'One\nTwo',
  };
  const csv = await print(asCsv, [lead({ customer })]);
  const [headings, row, end] = csv.split('\r\n');
  expect(headings).toMatch(/^\ufeff"id","form",.*"name","email","phone","ministry"/);
  expect(row).toContain(`"José ""Pepe"" Muñoz",,"'+1 303 555 0142","'=2+3",,,"One\nTwo"`);
  expect(end).toBe('');
});

test.each(['0405550142', '3/16', '1E5', '-2', '@SUM(A1)'])(
  'Excel is told that %s is text',
  async (phone) => {
    expect(await print(asCsv, [lead({ phone })])).toContain(`"'${phone}"`);
  },
);

test('an answer with no column of its own is still exported', async () => {
  expect(await print(asCsv, [lead({ event: 'paid', test: true })])).toContain(
    '"event: paid; test: true"',
  );
});

test('JSON is one array however many pages there are', async () => {
  const [first, second] = [lead({ name: 'Ann' }), lead({ name: 'Bo' })];
  expect(JSON.parse(await print(asJson, [first], [second], []))).toEqual([first, second]);
  expect(JSON.parse(await print(asJson, []))).toEqual([]);
});

test("the table shows the last error, and a visitor's text cannot steer the terminal", async () => {
  const payload = {
    name: 'Ann\u001b[2J',
    email: 'a@example.org',
    message: 'One\nTwo\u202e',
    suspected_spam: true,
  };
  expect(
    (await print(asTable, [lead(payload, 'The automation answered 400.')])).split('\n'),
  ).toEqual([
    'ID        RECEIVED          FORM     NAME     EMAIL          DELIVERY  ABOUT',
    '1a2b3c4d  2027-01-04 12:00  contact  Ann [2J  a@example.org  pending   [spam?] One Two',
    '          Undelivered after try 3. The automation answered 400.',
    '',
  ]);
});

test('what was typed is shown whole, beside the part that was used', async () => {
  const typed = `https://example.org/v password:\n${'x'.repeat(90)}`;
  const leads = [lead({ email: 'a@example.org', as_typed: { email: 'Office', videoUrl: typed } })];
  const [headings, row] = (await print(asCsv, leads)).split('\r\n');
  expect(headings).toMatch(/"other","as_typed",/);
  expect(row).toContain('"a@example.org"');
  expect(row).toContain(`,"email: Office\nvideoUrl: ${typed}",`);
  expect(await print(asTable, leads)).toContain(`videoUrl as typed: ${typed.replace('\n', ' ')}`);
});
