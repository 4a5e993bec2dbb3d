/**
 * The tests set this. The site is then built as it is released: from no `agency/`, no `.env` and no
 * showcase but the samples. It goes to a folder of its own, so that it is never served or published.
 */
export const usesDefaults = () => process.env.CLERESTORY_DEFAULTS === '1';

export const defaultsFolder = '.generated/defaults';
