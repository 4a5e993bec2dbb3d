// What the functions, the commands and the build all need to know of a setting.

export type Environment = Record<string, string | undefined>;

/** A form's name as it is written in a setting, such as `BOOK_CALL`. */
export const inSetting = (form: string) => form.toUpperCase().replaceAll('-', '_');

/** A value copied out of code or a sentence often brings the next character along. */
export function strayEnding(value: string) {
  const [stray] = /["'`“”‘’;,]$/.exec(value) ?? [];
  return stray && `ends in a stray ${stray} character. Remove it`;
}

/** Whether an address leads to this machine. */
export const isLocal = (url: string) =>
  /^(localhost|127(\.\d+){3}|\[::1\])$/.test(new URL(url).hostname);
