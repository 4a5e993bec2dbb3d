import { randomInt } from 'node:crypto';

/** These have routes of their own, at the top of the site, and say that they are samples. */
export const sampleNames = ['ascent-church', 'campion-church', 'scbcny'];

export const addressOf = (name: string) => (sampleNames.includes(name) ? '' : '/for') + `/${name}`;

/** Plain letters that any address can hold: "St. Mary's, Peña" gives `st-marys-pena`. */
export const slug = (words: string) =>
  words
    .normalize('NFKD')
    .replaceAll(/[\p{M}'’]/gu, '')
    .toLowerCase()
    .replaceAll(/[^a-z\d]+/g, '-')
    .slice(0, 48)
    .replaceAll(/^-|-$/g, '');

// With no vowels the suffix spells no word, and with no 0, 1 or l it can be read aloud.
const digits = '23456789';
const signs = `bcdfghjkmnpqrstvwxz${digits}`;
const oneOf = (choices: string) => choices.charAt(randomInt(choices.length));

/** A folder's name, which is also the end of its address. The suffix holds 64 random bits. */
export function newName(church: string) {
  const ending = oneOf(digits) + Array.from({ length: 13 }, () => oneOf(signs)).join('');
  return `${slug(church) || 'church'}-${ending}`;
}

/** The part of a name that cannot be guessed, if the name is fit for an address and has one. */
export const secretOf = (name: string) =>
  /^[a-z\d-]{1,80}$/.test(name)
    ? name.split('-').findLast((part) => part.length >= 12 && /\d/.test(part))
    : undefined;

/** A longer name fits neither the page's heading nor the picture of its link. */
export const maxChurchNameLength = 120;
