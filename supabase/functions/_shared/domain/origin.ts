import { normalizeLine } from './forms/typed-text.ts';
import type { Origin } from './forms/submission.ts';

const knownKey = /^(landing_page|referrer|showcase|utm_[a-z_]{1,30})$/;

/** The visitor cannot correct their origin, so it is cleaned up and never rejected. */
export function tidyOrigin(sent: unknown): Origin | undefined {
  const parts = Object.entries(sent instanceof Object ? sent : {})
    .filter(([key, value]) => knownKey.test(key) && typeof value === 'string')
    .slice(0, 13)
    .map(([key, value]) => [key, normalizeLine(/^.{0,200}/su.exec(value)?.[0] ?? '')])
    .filter(([, value]) => value);
  return parts.length > 0 ? Object.fromEntries(parts) : undefined;
}

const labels: Record<string, string> = {
  showcase: 'Showcase',
  utm_source: 'Campaign source',
  utm_medium: 'Campaign medium',
  utm_campaign: 'Campaign',
  referrer: 'Referring site',
  landing_page: 'First page',
};

/** Where a lead came from, for a person to read. A rarer `utm_` tag goes by its own name. */
export function originRows(payload: Record<string, unknown>): [label: string, value: string][] {
  const origin = (payload.origin ?? {}) as Origin;
  return [...new Set([...Object.keys(labels), ...Object.keys(origin)])].flatMap((key) => {
    const value = origin[key];
    return value ? [[labels[key] ?? key, value] as [string, string]] : [];
  });
}
