// What the owner types in a search, as SQL on `threads`.
import { leadForms } from '../lead.ts';
import { ownerWords } from '../mail/words.ts';

/** Digits and the signs that people put between them, standing apart from other words. */
const numberLike = /(?<!\S)[+(]*\d[\d\s().\u2010-\u2015/-]*\d(?!\S)/g;

const countryCode = /^(1|7|2[07]|3[0-469]|4[013-9]|5[1-8]|6[0-6]|8[1246]|9[0-58]|\d{3})/;

const minPhoneDigits = 7;

/** The digits that every way of writing a phone number shares: no country code, no leading zero. */
function phoneDigits(typed: string) {
  const digits = typed.replaceAll(/\D/g, '');
  if (digits.length < minPhoneDigits) return typed;
  const isInternational = /^\(?(\+|00)/.test(typed) || /^1\d{10}$/.test(digits);
  const number = digits.replace(/^0+/, '');
  const national = isInternational ? number.replace(countryCode, '').replace(/^0/, '') : number;
  return national.length < minPhoneDigits ? digits : national;
}

/** Only a whole word names a form, or a search for Sam would find every sample. */
const formsNamed = (word: string) =>
  leadForms.filter((form) =>
    `${form} ${ownerWords.headings[form] ?? ''}`
      .toLowerCase()
      .split(/[ -]/)
      .concat(form)
      .some((name) => name && [name, `${name}s`].includes(word.toLowerCase())),
  );

/** Every word must be found. `given` turns a text into a parameter. */
export function searchWhere(search: string, given: (text: string) => string) {
  // A dash or a bracket alone is no word. It would be found in every lead.
  const words = search
    .replaceAll(numberLike, phoneDigits)
    .split(/\s+/)
    .filter((word) => /[^\p{Pd}\p{M}()]/u.test(word));
  const conditions = words.map((word) => {
    const forms = formsNamed(word).map((form) => ` or threads.form = '${form}'`);
    return `(strpos(words, (select public.searchable(${given(word)}))) > 0${forms.join('')})`;
  });
  return conditions.join(' and ') || 'false';
}
