import { readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { agencySchema, readAgency } from '#config/agency/settings-file.ts';
import { inWords } from '#config/yaml/schema.ts';
import { claims } from '#content/claims.ts';
import { termsFrom } from '#scripts/agency/terms.ts';
import { scratch } from '#tests/support/read-folder.ts';
import { clerestory } from '#tests/support/server.ts';

function read(text: string) {
  const file = `${scratch()}/agency.yaml`;
  writeFileSync(file, text);
  const messages = { errors: [], notes: [] };
  const agency = readAgency(file, messages);
  return { agency, errors: messages.errors.map((error) => error.slice(file.length + 2)) };
}

const template = readFileSync('cli/commands/init/agency.yaml', 'utf8');

test('`init` writes the template, and never over a file that is there', async () => {
  const root = scratch();
  await clerestory(['init'], root).ended;
  expect(readFileSync(`${root}/agency/agency.yaml`, 'utf8')).toBe(template);
  writeFileSync(`${root}/agency/agency.yaml`, 'name: Mine');
  expect((await clerestory(['init'], root).ended).stdout).toContain('is there already');
  expect(readFileSync(`${root}/agency/agency.yaml`, 'utf8')).toBe('name: Mine');
});

test('the template names every setting, states the default claims, and invents no proof', () => {
  for (const key of Object.keys(agencySchema.entries))
    expect(template.replaceAll('-', ' ')).toMatch(RegExp(`^(# )?${inWords(key)}:`, 'm'));
  const { agency, errors } = read(template);
  expect(errors).toEqual([]);
  expect(agency.claims).toEqual(claims);
  expect([agency.testimonials, agency.legalName, agency.address]).toEqual([
    [],
    undefined,
    undefined,
  ]);
  expect(agency.questions.map(({ answer }) => answer)).toEqual(Array(4).fill(undefined));
});

test.each(['$1,200', '1200', '1 200 $', 'USD 1200.00', '$1200/month', '"$1,200"'])(
  'the price %s is 1200',
  (typed) => {
    expect(read(`price: ${typed}`).agency).toEqual({ price: 1200 });
  },
);

test.each([
  ['America/New_York', 'America/New_York'],
  ['america/new york', 'America/New_York'],
  ['Denver', 'America/Denver'],
  ['Asia/Kolkata', 'Asia/Kolkata'],
])('the time zone %s is %s', (typed, timeZone) => {
  expect(read(`Timezone: ${typed}`).agency).toEqual({ timeZone });
});

test('a blank claim is kept as blank, and a colour is no comment', () => {
  expect(
    read('Claims:\n  Spots Left:   # none\n  churches_served: 40+\ncolours:\n  dark: #0b2a26')
      .agency,
  ).toMatchObject({
    claims: { spotsLeft: '', churchesServed: '40+' },
    colors: { dark: { text: '#0b2a26' } },
  });
});

test.each([
  ['emial: a@b.example', /line 2: "emial" is not a setting. Did you mean "email"/],
  ['claims:\n  churches serverd: 4', /line 3: .*Did you mean "churches served"/],
  [
    'team:\n  - name: A\n    bio: B',
    /line 4: "bio" is not a setting. Here you can set: name, role/,
  ],
  ['email: team@stmarys', /line 2: write one email address/],
  ['email: mailto:team@stmarys.example', /line 2: write one email address/],
  ['phone: 303 555 0177', /line 2: .*country code/],
  ['phone: +44 (0)20 7946 0958', /line 2: .*country code/],
  ['phone: +1 303 555 0177 ext 4', /line 2: .*country code/],
  ['time zone: EST', /line 2: .*like America\/New_York/],
  ["time zone: America/Denver' or '", /line 2: .*like America\/New_York/],
  ['price: 1.200', /line 2: "1.200" is not a price here/],
  ['price: €900', /line 2: .*whole US dollars/],
  ['social: @stmarys', /line 2: .* is not a link/],
  ['claims:\n  spots left: a few', /line 3: write a number.*leave it blank/],
  ['testimonials:\n  - quote: Good', /line 3: this entry has no name/],
  ['team:\n  - A\n  - B\n  - location: Ohio', /line 5: this person needs a name or a role/],
  [
    'positions:\n  - title: A\n    description: B\n    posted: 01/02/2027',
    /line 5: write the date as year/,
  ],
])('%j is refused with its line and a remedy', (mistake, message) => {
  expect(read(`name: Valo\n${mistake}\n`)).toEqual({
    agency: undefined,
    errors: [expect.stringMatching(message)],
  });
});

test('terms keep their HTML as text, and their headings fit under the page’s own', () => {
  expect(
    termsFrom('# Our terms\n\n### Paying\n<script>x</script> [a](javascript:b)\n\n#### Late'),
  ).toEqual({
    title: 'Our terms',
    headings: [{ id: 'section-1', title: 'Paying' }],
    html: '<h2 id="section-1">Paying</h2>\n<p>&lt;script&gt;x&lt;/script&gt; [a](javascript:b)</p>\n<h3>Late</h3>\n',
  });
});
