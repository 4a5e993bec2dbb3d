import { runInNewContext } from 'node:vm';
import { expect, test } from 'vitest';
import { compileInline } from '#scripts/pages/inline-script.ts';

const noteOrigin = await compileInline('note-origin');

const site = 'https://agency.example';

/** Gives a function that loads a page in one tab, and answers with the origin that a form would send. */
function newTab({ blocked = false } = {}) {
  let stored: string | null = null;
  return (path: string, { referrer = '', showcase = '' } = {}) => {
    const page = {
      URL,
      URLSearchParams,
      window: {} as { visitOrigin?: object },
      location: new URL(site + path),
      document: {
        referrer,
        querySelector: () =>
          showcase ? { content: showcase, dataset: { church: 'Grace' } } : null,
      },
      ...(!blocked && {
        sessionStorage: { getItem: () => stored, setItem: (_, text) => (stored = text) },
      }),
    };
    runInNewContext(noteOrigin, page);
    return JSON.parse(JSON.stringify(page.window.visitOrigin));
  };
}

test('the first page, its campaign and the referring site outlast other pages and Stripe', () => {
  const load = newTab();
  const origin = {
    landing_page: '/pricing',
    referrer: 'mail.example.org',
    utm_source: 'Spring news',
    utm_medium: 'email',
  };
  const link = '/pricing?UTM_Source=Spring+news&utm_medium=email&utm_term=&gclid=1';
  expect(load(link, { referrer: 'https://mail.example.org/inbox/42?q=ann' })).toEqual(origin);
  expect(load(link)).toEqual(origin);
  expect(load('/contact', { referrer: site + link })).toEqual(origin);
  expect(load('/payment', { referrer: 'https://checkout.stripe.com/' })).toEqual(origin);
});

test.each(['/booking#secret', '/payment-success?session_id=cs_secret'])(
  'landing on %s keeps no secret',
  (path) => expect(newTab()(path)).toEqual({ landing_page: path.replace(/[#?].*/, '') }),
);

test('another campaign in the same tab replaces the first', () => {
  const load = newTab();
  load('/?utm_source=radio&utm_term=sermon');
  expect(load('/team?utm_source=flyer')).toEqual({ landing_page: '/team', utm_source: 'flyer' });
});

test('a new tab takes the campaign and the showcase of the page that opened it', () => {
  const referrer = `${site}/for/grace-x7k2?utm_source=letter`;
  expect(newTab()('/book-call', { referrer })).toEqual({
    landing_page: '/for/grace-x7k2',
    showcase: 'grace-x7k2',
    utm_source: 'letter',
  });
});

test("a showcase is named wherever the visit began, but not in the owner's preview", () => {
  const load = newTab();
  expect(load('/for/grace?preview', { showcase: 'grace' }).showcase).toBeUndefined();
  load('/scbcny', { showcase: 'scbcny' });
  expect(load('/contact')).toEqual({
    landing_page: '/for/grace',
    showcase: 'scbcny',
    church: 'Grace',
  });
});

test('with storage blocked the page still knows its origin', () => {
  expect(newTab({ blocked: true })('/?utm_source=radio')).toMatchObject({ utm_source: 'radio' });
});

test('a huge link cannot make a request too large', () => {
  const tags = [...'abcdefghijklmnop'].map((letter) => `utm_${letter}=${'🙏'.repeat(3000)}`);
  const origin = newTab()(`/${'x'.repeat(5000)}?${tags.join('&')}`);
  expect(origin.utm_a).toBe('🙏'.repeat(200));
  expect(Buffer.byteLength(JSON.stringify(origin))).toBeLessThan(9000);
});
