/** A path without what typing and pasting add: capitals, `.html`, a last slash or punctuation. */
export const tidyPath = (path: string) =>
  path
    .toLowerCase()
    // A browser gives spaces, quotation marks and dashes percent-encoded, and Hono decodes them.
    .replace(
      /([/.,;:!)\]*'"> \xa0\xbb\u2000-\u206f]|%2[0-2]|%3e|%c2%(a0|bb)|%e2%8[01]%..){1,5}$/,
      '',
    )
    .replace(/(\/index)?(\.html?)?$/, '') || '/';
