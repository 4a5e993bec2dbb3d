import { own } from '#generated/agency/positions.ts';

/** Each position with a `slug` for its address, since Google lists only a job with its own page. */
export const jobs = own.map((position) => ({
  ...position,
  location: 'Remote',
  slug:
    position.title
      .toLowerCase()
      .normalize('NFKD')
      .replaceAll(/\p{M}/gu, '')
      .match(/[\p{L}\d]+/gu)
      ?.join('-') ?? '',
}));

export type Job = (typeof jobs)[number];
