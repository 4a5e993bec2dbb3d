// The parts of agency.yaml that are text alone. Nothing that this imports may need one of them.
import { statSync } from 'node:fs';
import { agencyFile, type Agency } from '#config/agency/settings-file.ts';
import { addOns } from '#content/defaults/add-ons.ts';
import { brand } from '#content/defaults/brand.ts';
import { claims } from '#content/defaults/claims.ts';
import { positions } from '#content/defaults/positions.ts';
import { writeForFunctions, writePart } from './parts.ts';

const platforms = ['YouTube', 'Instagram', 'Facebook', 'TikTok', 'LinkedIn', 'Vimeo', 'Threads', 'X'];

/** A network that is not listed goes by its address. */
function platformOf(link: string) {
  const host = new URL(link).hostname.replace(/^(www|m)\./, '');
  return platforms.find((name) => host.split('.').includes(name.toLowerCase())) ?? host;
}

/** Such as "Mountain Time". */
const zoneLabelOf = (timeZone: string) =>
  new Intl.DateTimeFormat('en-US', { timeZone, timeZoneName: 'longGeneric' })
    .formatToParts()
    .find(({ type }) => type === 'timeZoneName')?.value;

export function writeWords(agency: Agency, hasTerms: boolean) {
  const { name = brand.name, email = brand.email, phone = brand.phone, whatsapp = phone } = agency;
  const { legalName, address, colors = {} } = agency;
  const social = agency.social?.map(({ link, platform }) => ({
    platform: platform ?? platformOf(link),
    url: link,
  })) ?? brand.social;
  writePart('brand', { name, email, phone, whatsapp, social, legalName, address, hasTerms: hasTerms || undefined });
  writePart('colors', { dark: colors.dark?.text, highlight: colors.highlight?.text, accent: colors.accent?.text });
  writePart('claims', { ...claims, ...agency.claims });
  writePart('plan', agency.planIncludes?.[0] ? agency.planIncludes : undefined);
  writePart('add-ons', agency.addOns ?? addOns);
  writePart(
    'questions',
    (agency.questions ?? []).flatMap(({ question: title, answer: text }) => (text ? { title, text } : [])),
  );
  writePart(
    'positions',
    agency.positions?.map((position) => ({
      ...position,
      type: position.type ?? 'Full-time',
      countries: position.countries ?? [],
      requirements: position.requirements ?? [],
      posted: position.posted ?? statSync(agencyFile() ?? '.').mtime.toISOString().slice(0, 10),
    })) ?? positions,
  );
  writePart(
    'redirects',
    Object.fromEntries((agency.oldAddresses ?? []).map(({ from, to }) => [from.toLowerCase(), to])),
  );
  writeForFunctions('domain/zone', {
    'ownZone: string | undefined': agency.timeZone,
    'ownZoneLabel: string | undefined': agency.timeZone && zoneLabelOf(agency.timeZone),
  });
  writeForFunctions('domain/plan', {
    'own: { name?: string; dollarsPerMonth?: number; deliveryDays?: number }': {
      name: agency.planName,
      dollarsPerMonth: agency.price,
      deliveryDays: agency.deliveryDays,
    },
  });
}
