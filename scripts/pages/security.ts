import { createHash } from 'node:crypto';
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';

const videoPlayers = [
  'https://player.mediadelivery.net',
  'https://iframe.mediadelivery.net',
  'https://www.youtube-nocookie.com',
  'https://player.vimeo.com',
];

function hashesOf(html: string, pattern: RegExp) {
  return [...html.matchAll(pattern)].map(([, text = '']) => {
    return `'sha256-${createHash('sha256').update(text).digest('base64')}'`;
  });
}

/** Each page's inline scripts differ, so the policy goes in the page and not in a header. */
export function contentSecurityPolicy(html: string, endpoints: string[], siteUrl: string) {
  const origins = [...new Set(endpoints.map((address) => new URL(address).origin))];
  const inlineScripts = /<script(?![^>]*(?: src=|ld\+json))[^>]*>(.*?)<\/script>/gs;
  const directives = {
    'default-src': ["'none'"],
    'script-src': ["'self'", ...hashesOf(html, inlineScripts)],
    'style-src': hashesOf(html, /<style[^>]*>(.*?)<\/style>/gs),
    // Ark's prerendered parts carry style attributes.
    'style-src-attr': ["'unsafe-inline'"],
    'font-src': ["'self'"],
    // The owner's posters, photos and video files may be on any CDN.
    'img-src': ["'self'", 'data:', 'https:'],
    'media-src': ["'self'", 'https:'],
    'frame-src': videoPlayers,
    'connect-src': ["'self'", ...origins],
    // A form that is posted to a hosted `intake` is sent back to the site's own address.
    'form-action': ["'self'", ...(origins.length > 0 ? [...origins, siteUrl] : [])],
    'base-uri': ["'none'"],
  };
  return Object.entries(directives)
    .map(([name, sources]) => `${name} ${sources.join(' ')}`)
    .join('; ');
}

const everyAnswer = `/*
  Content-Security-Policy: frame-ancestors 'none'
  Referrer-Policy: strict-origin-when-cross-origin
  X-Content-Type-Options: nosniff
  Permissions-Policy: camera=(), microphone=(), geolocation=()
  Strict-Transport-Security: max-age=31536000
`;

const showcaseFiles = '/showcases/*\n  X-Robots-Tag: noindex\n';

/** Cloudflare reads no more rules than this. */
const maxRules = 100;

/**
 * Read by Netlify, Cloudflare and `clerestory serve`. Each asset is named, because Cloudflare would
 * apply a rule for the whole folder to a 404 too, and browsers would keep that answer for a year.
 * When there are too many rules, the smallest files go without, as they are cheap to fetch again.
 */
export function headersFile(folder: string) {
  const sizeOf = (name: string) => statSync(join(folder, 'assets', name)).size;
  const assets = readdirSync(join(folder, 'assets'))
    .toSorted((one, other) => sizeOf(other) - sizeOf(one))
    .map((name) => `/assets/${name}\n  Cache-Control: public, max-age=31536000, immutable\n`);
  return [everyAnswer, showcaseFiles, ...assets].slice(0, maxRules).join('\n');
}
