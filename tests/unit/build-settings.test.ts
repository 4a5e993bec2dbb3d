import { expect, test } from 'vitest';
import { contentSecurityPolicy } from '#scripts/pages/security.ts';
import { browserSettingErrors, endpointsIn } from '#config/browser-settings.ts';

const jwt = (role: string) =>
  `e30.${Buffer.from(JSON.stringify({ role })).toString('base64url')}.c2ln`;

const live = {
  VITE_SITE_URL: 'https://agency.example/',
  VITE_SUPABASE_URL: 'https://project.example',
  VITE_SUPABASE_ANON_KEY: jwt('anon'),
  VITE_WEBHOOK_CONTACT_URL: 'https://hooks.example/catch/1?key=2',
  VITE_WEBHOOK_HIRING_URL: '',
  STRIPE_SECRET_KEY: 'sk_test_stays_on_the_server',
  OWNER_TOKEN: 'the-owners-own',
};

test('no settings, and a full set of good ones, are accepted', () => {
  expect(browserSettingErrors({})).toEqual([]);
  expect(browserSettingErrors(live)).toEqual([]);
});

test.each([
  ['VITE_SITE_URL', 'agency.example', /full address/],
  ['VITE_SITE_URL', 'https://agency.example/site', /no path/],
  ['VITE_SUPABASE_URL', 'https://project.example/functions/v1', /no path/],
  ['VITE_BILLING_PORTAL_URL', 'mailto:billing@agency.example', /full address/],
  ['VITE_WEBHOOK_CONTACT_URL', 'https://hooks.example;x/', /full address/],
  ['VITE_WEBHOOK_CONTACT_URL', 'http://hooks.example/1', /browsers will block/],
  ['VITE_WEBHOOK_CONTACT_URL', 'https://me:pw@hooks.example/1', /password/],
  ['VITE_WEBHOOK_BOOKING_URL', 'https://hooks.example/1', /VITE_WEBHOOK_BOOK_CALL_URL/],
  ['VITE_SUPABASE_ANON_KEY', '', /is needed/],
  ['VITE_SUPABASE_ANON_KEY', 'two words', /no spaces/],
  ['VITE_SUPABASE_ANON_KEY', jwt('service_role'), /secret/],
  ['VITE_SUPABASE_ANON_KEY', 'sb_secret_123', /secret/],
  ['VITE_STRIPE_KEY', 'sk_test_123', /secret/],
  ['VITE_OWNER_TOKEN', 'anything', /secret/],
  ['VITE_ADMIN', 'the-owners-own', /secret/],
])('%s=%s is refused by name', (name, value, reason) => {
  const errors = browserSettingErrors({ ...live, [name]: value });
  expect(errors).toEqual([expect.stringMatching(reason)]);
  expect(errors[0]).toContain(name);
});

test('a page may connect to its own origin and the configured ones only', () => {
  expect(contentSecurityPolicy('', endpointsIn(live)).split('; ')).toContain(
    "connect-src 'self' https://project.example https://hooks.example",
  );
});
