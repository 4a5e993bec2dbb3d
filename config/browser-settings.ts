import { formNames } from '#domain/forms/submission.ts';
import { inSetting, isLocal, type Environment as Env } from '#domain/environment.ts';

export const webhookSetting = (form: string) => `VITE_WEBHOOK_${inSetting(form)}_URL`;

const webhooks = formNames.map(webhookSetting);
const origins = ['VITE_SITE_URL', 'VITE_SUPABASE_URL'];
const addresses = [...origins, 'VITE_BILLING_PORTAL_URL', ...webhooks];

const secretName = /SECRET|TOKEN|PASSWORD|SERVICE_ROLE|DATABASE|FORWARD|SMTP/;
const secretValue =
  /^(?:[sr]k_(?:live|test)_|whsec_|sb_secret_|sbp_|(?:postgres(?:ql)?|smtps?):\/\/)/;

function isSecret(name: string, value: string, env: Env) {
  const jwtClaims = Buffer.from(value.split('.')[1] ?? '', 'base64url').toString();
  const serverSecrets = [env.OWNER_TOKEN, env.FORWARD_SECRET];
  return (
    secretName.test(name) ||
    secretValue.test(value.trim()) ||
    jwtClaims.includes('service_role') ||
    serverSecrets.includes(value)
  );
}

function addressError(name: string, value: string, env: Env) {
  const url = /^https?:\/\/\S+$/.test(value) && URL.canParse(value) ? new URL(value) : undefined;
  if (!url || /[^\w.:[\]-]/.test(url.host))
    return 'must be a full address that starts with https://';
  if (url.username || url.password) return 'must not hold a user name or password';
  if (origins.includes(name) && url.href !== `${url.origin}/`) {
    return `must have no path or query, as in ${url.origin}`;
  }
  if (url.protocol === 'http:' && !isLocal(value) && env.VITE_SITE_URL?.startsWith('https:')) {
    return 'must start with https://, or browsers will block it on an https site';
  }
  return undefined;
}

function browserSettingError(name: string, value: string, env: Env) {
  if (isSecret(name, value, env)) {
    return 'holds a secret, and every VITE_ setting is published to visitors. Remove it';
  }
  if (addresses.includes(name)) return addressError(name, value, env);
  if (name.startsWith('VITE_WEBHOOK')) return `is not a setting. Use one of ${webhooks.join(', ')}`;
  if (name === 'VITE_SUPABASE_ANON_KEY' && !/^[\w.-]+$/.test(value)) {
    return "must be the project's publishable key, with no spaces or quotes";
  }
  return undefined;
}

/** One sentence for each `VITE_` setting that must not be built into the site. None quotes a secret. */
export function browserSettingErrors(env: Env) {
  const errors = Object.entries(env).flatMap(([name, value]) => {
    const error = name.startsWith('VITE_') && value && browserSettingError(name, value, env);
    return error ? [`${name} ${error}.`] : [];
  });
  if (env.VITE_SUPABASE_URL && !env.VITE_SUPABASE_ANON_KEY) {
    errors.push('VITE_SUPABASE_ANON_KEY is needed when VITE_SUPABASE_URL is set.');
  }
  return errors;
}

/** The addresses, besides its own, that the site sends to. */
export const endpointsIn = (env: Env) =>
  ['VITE_SUPABASE_URL', ...webhooks].flatMap((name) => env[name] || []);
