export const ZONE = 'America/Chicago';

export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

export const DRAFT_LIFE = 2 * HOUR;
export const OUTBOX_LIFE = 7 * DAY;

/** Three tries of 15 s and the pauses between them, with some to spare. */
export const ENDING_MS = 56_000;

export const dateInWords = (date: string | number, timeZone = ZONE) =>
  new Date(date).toLocaleDateString('en-US', { dateStyle: 'full', timeZone });

const plain = (text: string) => text.replaceAll(/\s+/g, ' ');

/** As the visitor's clock has it, such as "Wednesday, January 6, 2027 at 2:00 AM". */
export const inWords = (time: number) =>
  plain(
    `${dateInWords(time)} at ${new Date(time).toLocaleTimeString('en-US', { timeStyle: 'short', timeZone: ZONE })}`,
  );

export const names = (text: string, time: number) => plain(text).includes(inWords(time));
