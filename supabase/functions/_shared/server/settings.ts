import * as v from 'valibot';
import { inSetting, strayEnding, type Environment } from '../domain/environment.ts';
import { email } from '../domain/forms/fields.ts';
import { leadForms } from './lead.ts';

const matching = (pattern: RegExp, expected: string) =>
  v.pipe(v.string(), v.regex(pattern, expected));

const address = (pattern: RegExp, expected: string) =>
  v.pipe(matching(pattern, expected), v.url(expected));

export const webAddressSetting = address(
  /^https?:\/\/\S+$/i,
  'must be a web address that starts with https://',
);

export const forwardSetting = (form: string) => `FORWARD_${inSetting(form)}_URL` as const;

const forwardSchemas = Object.fromEntries(
  leadForms.map((form) => [forwardSetting(form), webAddressSetting]),
);

const mailbox = (expected: string) =>
  v.pipe(
    v.string(),
    v.check((text) => v.is(email, text), expected),
    v.transform((text) => ({
      name: /^"?([^<>]*?)"?\s*</.exec(text)?.[1] ?? '',
      address: v.parse(email, text),
    })),
  );

const count = v.pipe(
  matching(/^[1-9]\d{0,8}$/, 'must be a whole number, 1 or more'),
  v.transform(Number),
);

const schemas = {
  SITE_URL: v.pipe(
    webAddressSetting,
    v.transform((url) => url.replace(/\/+$/, '')),
  ),
  DATABASE_URL: address(
    /^postgres(ql)?:\/\/\S+$/,
    'must look like postgres://user:password@host:5432/database, with any # / ? in the password percent-encoded',
  ),
  OWNER_TOKEN: matching(
    /^[\w.~+/-]+=*$/,
    'must be letters and digits, as from `openssl rand -hex 32`',
  ),
  RATE_LIMIT: count,
  CLIENT_IP_HEADER: matching(
    /^[a-z\d-]+$/i,
    'must be the name of a header, such as x-forwarded-for',
  ),
  FORWARD_URL: webAddressSetting,
  FORWARD_SECRET: v.pipe(
    matching(
      /^(whsec_)?(?=.)([a-z\d+/]{4})*([a-z\d+/]{2}==|[a-z\d+/]{3}=)?(?<!_)$/i,
      'must be whsec_ followed by base64, as from `openssl rand -base64 32`',
    ),
    v.check(
      (secret) => atob(secret.replace(/^whsec_/i, '')).length >= 24,
      'must hold 24 bytes or more, as from `openssl rand -base64 32`. Change it in your automation too',
    ),
  ),
  SMTP_URL: address(
    /^smtps?:\/\/([^\s/?#]*@)?[^\s/?#@]+\/?(\?[^\s#@]*)?$/,
    'must look like smtps://user:password@host:465, with any # / ? in the password percent-encoded',
  ),
  MAIL_FROM: mailbox('must be one sender, like Your Agency <hello@example.org>'),
  OWNER_EMAIL: v.pipe(
    v.string(),
    // Splits after each address, so that a comma in a name such as "Lee, Ann" <ann@…> stays.
    v.transform((text) => text.split(/(?<=@[^\s,;]+)[\s,;]+/).filter(Boolean)),
    v.array(mailbox('must be email addresses with commas between, like you@example.org')),
  ),
  MAIL_DAILY_LIMIT: count,
  MEETING_URL: webAddressSetting,
  VITE_BILLING_PORTAL_URL: webAddressSetting,
  BUSY_CALENDAR_URLS: v.pipe(
    v.string(),
    // iCloud gives out webcal:// addresses. A comma may also be part of an address.
    v.transform((text) =>
      text.split(/[\s,;]+(?=\w+:\/\/)/).map((url) => url.replace(/^webcals?:/i, 'https:')),
    ),
    v.array(
      address(
        /^https?:\/\/\S+$/i,
        'must be iCal addresses (https:// or webcal://) with commas between',
      ),
    ),
    v.maxLength(5, 'must name five calendars or fewer'),
    v.transform((urls) => [...new Set(urls)]),
  ),
  STRIPE_SECRET_KEY: matching(/^[sr]k_\w+$/, 'must be a Stripe key that starts with sk_ or rk_'),
  STRIPE_PRICE_ID: matching(/^price_\w+$/, 'must be a Stripe price id that starts with price_'),
  STRIPE_WEBHOOK_SECRET: matching(
    /^whsec_\S+$/,
    'must be a signing secret that starts with whsec_',
  ),
};

export type Settings = {
  [Name in keyof typeof schemas]?: v.InferOutput<(typeof schemas)[Name]>;
} & Partial<Record<ReturnType<typeof forwardSetting>, string>>;

/**
 * A blank setting is unset. A malformed one is left out and described in `settingErrors`, which
 * never quote a value, as it may be a secret.
 */
export function readSettings(environment: Environment) {
  const settings: Settings = {};
  const settingErrors: string[] = [];
  for (const [name, schema] of Object.entries({ ...schemas, ...forwardSchemas })) {
    const value = environment[name]?.trim();
    if (!value) continue;
    const result = v.safeParse(schema, value, { abortPipeEarly: true });
    const error = strayEnding(value) ?? result.issues?.[0].message;
    if (error) settingErrors.push(`${name} ${error}.`);
    else Object.assign(settings, { [name]: result.output });
  }
  return { settings, settingErrors };
}

/** The error that `readSettings` found in the setting `name`, if any. */
export const errorForSetting = (settingErrors: string[], name: string) =>
  settingErrors.find((error) => error.startsWith(`${name} `));
