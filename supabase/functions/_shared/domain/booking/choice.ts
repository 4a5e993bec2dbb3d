// Separate from openings.ts, so that the page can start before Luxon has loaded.

/** What a visitor's browser knows of the calendar. Times of day are instants. */
export type Openings = {
  now: number;
  /** What the server offered. Without it, the default hours are on offer. */
  open?: readonly string[];
  taken: readonly string[];
  /** The server's time when it answered. */
  readAt?: number;
  /** The server has a calendar, which has not been read. Its hours may not be the defaults. */
  isGuess?: boolean;
};

export type Choice = {
  selectedDate: string;
  selectedTimeFinnish: string;
  /** The instants that this visitor has asked for and not been denied. */
  requested?: readonly string[];
};

/** These give no reason: the time may be blocked by the owner, or be the visitor's own other call. */
export const takenMessages = {
  day: 'That day has no free times. Choose another date',
  slot: 'That time is not free. Choose another',
  cancelled: 'That call has been cancelled. Please choose another time',
};
