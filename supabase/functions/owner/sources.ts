// Where leads came from, in the names that an owner knows.
import type { Origin } from '../_shared/domain/forms/submission.ts';

export type Source = {
  kind: 'showcase' | 'campaign' | 'site' | 'direct' | 'unrecorded' | 'other';
  name: string;
  leads: number;
};

export type OriginCount = { origin: Origin | null; leads: number };

/** Anyone can make up a `utm_source`, so those past the largest are summed as `other`. */
const MAX_SOURCES = 25;

/** The first match wins. An Android app's package name is matched back to front, as a domain. */
const knownSites = Object.entries({
  Gmail: /^(mail|gm\.android)\.google\.com$/,
  YouTube: /(^|\.)(youtube\.com|youtu\.be|youtube\.android\.google\.com)$/,
  Google: /^(googlequicksearchbox\.android\.)?google\.(com?\.)?[a-z]+$/,
  Facebook: /(^|\.)(facebook\.com|fb\.(com|me)|messenger\.com)$/,
  Instagram: /(^|\.)instagram\.com$/,
  WhatsApp: /(^|\.)(whatsapp\.com|wa\.me)$/,
  LinkedIn: /(^|\.)(linkedin\.com|lnkd\.in)$/,
  X: /(^|\.)(x\.com|twitter\.com|t\.co)$/,
  TikTok: /(^|\.)tiktok\.com$/,
  Reddit: /(^|\.)reddit\.com$/,
  Outlook: /^outlook\.(live|office|office365|office\.microsoft)\.com$/,
  'Yahoo Mail': /(^|\.)mail\.yahoo\.com$/,
  Yahoo: /(^|\.)yahoo\.com$/,
  Bing: /(^|\.)bing\.com$/,
  DuckDuckGo: /(^|\.)duckduckgo\.com$/,
  ChatGPT: /(^|\.)(chatgpt|openai)\.com$/,
});

const knownName = (site: string) =>
  knownSites.find(([name, domain]) => domain.test(site) || name.toLowerCase() === site)?.[0];

function siteName(referrer: string) {
  const labels = referrer.toLowerCase().split('.');
  const isPackage = /^(com|org|net)\./.test(referrer) && !/\.(com|org|net)$/.test(referrer);
  if (isPackage) return knownName(labels.reverse().join('.')) ?? labels.slice(-2).join('.');
  const domain = labels.join('.').replace(/^(www\d?|m|mobile|l|lm|amp)\.(?=.+\.)/, '');
  return knownName(domain) ?? domain;
}

function sourceOf(origin: Origin | null): Omit<Source, 'leads'> {
  if (!origin) return { kind: 'unrecorded', name: '' };
  const { showcase, utm_source, utm_campaign, referrer } = origin;
  if (showcase) return { kind: 'showcase', name: showcase };
  const campaign = [utm_source, utm_campaign].filter(Boolean).join(' / ').toLowerCase();
  // A link that is tagged only with a site's name belongs with that site's untagged links.
  const taggedSite = !utm_campaign && knownName(campaign);
  if (taggedSite) return { kind: 'site', name: taggedSite };
  if (campaign) return { kind: 'campaign', name: campaign };
  return referrer ? { kind: 'site', name: siteName(referrer) } : { kind: 'direct', name: '' };
}

/** One row for each source, the largest first. */
export function sumBySource(origins: OriginCount[]): Source[] {
  const sums = new Map<string, Source>();
  for (const { origin, leads } of origins) {
    const source = sourceOf(origin);
    const key = `${source.kind} ${source.name}`;
    sums.set(key, { ...source, leads: leads + (sums.get(key)?.leads ?? 0) });
  }
  const sources = [...sums]
    .sort(
      ([oneKey, one], [otherKey, other]) =>
        other.leads - one.leads || oneKey.localeCompare(otherKey),
    )
    .map(([, source]) => source);
  const others = sources.splice(MAX_SOURCES).reduce((sum, { leads }) => sum + leads, 0);
  return others > 0 ? [...sources, { kind: 'other', name: '', leads: others }] : sources;
}
