import type { Page } from '@playwright/test';
import { team } from '#content/team.ts';
import { expect, test } from './fixtures.ts';

// What a page says must be in its HTML, and without scripts each visit is quick.
test.use({ javaScriptEnabled: false });

// Without scripts no picture is lazy, and drawing them all would take most of the time.
test.beforeEach(({ page }) => page.route('**/art/*', (route) => route.fulfill({ status: 204 })));

const sectionWith = (page: Page, text: string) => page.locator('main section', { hasText: text });
const itemsOf = (page: Page, text: string) => sectionWith(page, text).getByRole('listitem');

async function expectClaims(page: Page, claims: string[]) {
  const words = (await page.getByRole('main').textContent()) ?? '';
  expect(claims.filter((claim) => !words.includes(claim))).toEqual([]);
}

/** Where the page's buttons lead, with `wizard` for those that open the free-sample dialog. */
async function expectActions(page: Page, expected: string[]) {
  const targets = await page
    .locator('main .button')
    .evaluateAll((buttons) =>
      buttons.map((button) => button.getAttribute('href') ?? button.textContent.trim()),
    );
  const named = targets.map((target) => (target === 'Get a Free Sample Edit' ? 'wizard' : target));
  expect(new Set(named)).toEqual(new Set(expected));
}

test('Portfolio has three categories of three videos, and shortened tool cards', async ({
  page,
}) => {
  await page.goto('/portfolio');
  await expect(itemsOf(page, 'What we create')).toHaveCount(4);
  await expect(itemsOf(page, 'Why choose us')).toHaveCount(4);

  const play = { name: /^Play / };
  const categories = page.getByRole('list').filter({ has: page.getByRole('link', play) });
  await expect(categories).toHaveCount(3);
  for (const category of await categories.all()) {
    await expect(category.getByRole('link', play)).toHaveCount(3);
  }

  const toolCards = page.getByRole('listitem').filter({ hasText: 'Specialties:' });
  await expect(toolCards).toHaveCount(4);
  for (const card of await toolCards.all()) {
    await expect(card.getByRole('listitem')).toHaveCount(3);
    await expect(card.locator('p')).toHaveText(/^Specialties: [^·]+·[^·]+$/);
  }
  await expectClaims(page, ['$50K+ of professional software']);
  await expectActions(page, ['wizard', '/book-call']);
});

test('Pricing has two plans, five add-ons and a link to checkout', async ({ page }) => {
  await page.goto('/pricing');
  const plans = page.getByRole('article');
  await expect(plans).toHaveText([
    /^Free Sample\$0 one time/,
    /^Professional Ministry\$997 USD\sper\smonth/,
  ]);
  await expect(plans.first().getByRole('listitem')).toHaveText([
    '3 short clips',
    'Transcribed text',
    '2 quote pictures',
    '1 podcast episode',
    '1 landscape video, subtitled in 18 languages',
  ]);
  await expect(itemsOf(page, 'Add-ons')).toHaveText([
    /^\$2,999Website Design & Development/,
    /^\$1,499Brand Identity Package/,
    /^\$200Motion Graphics Package/,
    /^\$599Livestream Setup & Support/,
    /^\$899SEO Optimization Package/,
  ]);
  await expect(plans.getByRole('link', { name: /included/ })).toHaveAttribute('href', '/payment');
  await expectClaims(page, [
    'Only 3 spots left this month',
    '4-6 edited sermon videos',
    '12-16 short clips',
    'Unlimited design requests',
    'Cancel anytime',
    'Your first edit is free',
    'Within 7 days',
    'within 24 hours',
  ]);
});

test('Team introduces each person and leads to the open positions', async ({ page }) => {
  await page.goto('/team');
  await expect(page.getByRole('article')).toHaveCount(team.founders.length);
  for (const [index, person] of team.founders.entries()) {
    const { name, role, location, description, mission, specialties = [] } = person;
    const card = page.getByRole('article').nth(index);
    await expect(card.getByRole('heading', { level: 2 })).toHaveText(name || role);
    for (const text of [role, location, description, mission, ...specialties].filter(Boolean)) {
      await expect(card).toContainText(text);
    }
  }
  await expectClaims(page, ['global Christian workforce', '1000+ Christian workers']);
  await expect(page.getByRole('link', { name: 'Join Our Mission' })).toHaveAttribute(
    'href',
    '/hiring',
  );
});

const services = [
  {
    path: '/services/sermon-transformation',
    lists: { 'What we make of it': 4, '4-step process': 4, 'The benefits': 6 },
    claims: [
      '20+ pieces',
      '8-10 short videos',
      '5-7 social posts',
      '18 languages',
      '1Submit Your Sermon',
      '2Content Creation',
      '3Review & Approval',
      '4Strategic Distribution',
    ],
    actions: ['wizard', '/book-call', '/pricing'],
  },
  {
    path: '/services/digital-ministry',
    lists: { 'How it works': 4, 'What we handle': 8, 'Why Churches Choose Us': 3 },
    claims: [
      '500% more engagement',
      '15k+ followers a month',
      '25+ hours saved',
      '98% satisfaction',
    ],
    actions: ['wizard', '/book-call', '/pricing'],
  },
  {
    path: '/services/church-website',
    lists: { 'What it does': 6, 'What is included': 12, 'Why build with us': 4 },
    claims: ['99.9% uptime'],
    actions: ['/book-call', '/pricing'],
  },
  {
    path: '/services/community-growth',
    lists: { 'In numbers': 4, 'The strategy': 4, 'In a campaign': 8, 'Why grow with us': 3 },
    claims: [
      '3x more visitors',
      '150% more engagement',
      '85% found their church online',
      '200+ churches served',
    ],
    actions: ['/book-call', '/pricing'],
  },
];

for (const { path, lists, claims, actions } of services) {
  test(`${path} has its lists, claims and buttons`, async ({ page }) => {
    await page.goto(path);
    for (const [name, length] of Object.entries(lists)) {
      await expect(itemsOf(page, name), name).toHaveCount(length);
    }
    await expectClaims(page, claims);
    await expectActions(page, actions);
  });
}

test('Privacy says what is kept, who gets it and how to have it erased', async ({ page }) => {
  await page.goto('/privacy');
  await expectClaims(page, [
    'religious belief',
    'two idle hours',
    'seven days',
    'only a hash',
    'Global Privacy Control',
    'the device holds all of it',
    'Stripe',
    'automation',
    'until you press play',
  ]);
  await page.getByRole('link', { name: /erasing/ }).click();
  await expect(page.getByRole('main').getByRole('link', { name: /^Email / })).toBeInViewport();
});
