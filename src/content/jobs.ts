import { positions } from './positions.ts';

// A positions.ts from the first release has no countries.
type Position = (typeof positions)[number] & { countries?: string[] };

/** Each position with a `slug` for its address, since Google lists only a job with its own page. */
export const jobs = positions.map(({ countries = [], ...position }: Position) => ({
  ...position,
  countries,
  slug:
    position.title
      .toLowerCase()
      .normalize('NFKD')
      .replaceAll(/\p{M}/gu, '')
      .match(/[\p{L}\d]+/gu)
      ?.join('-') ?? '',
}));

export type Job = (typeof jobs)[number];

export const jobPage = {
  countries: (names: string[]) =>
    `Countries: ${names.join(', ')}. Elsewhere? Apply, and tell us where you live.`,
  others: 'All Open Positions',
};
