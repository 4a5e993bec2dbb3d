type BookingSettings = {
  /** Dates, weekends and slots are all counted in this zone. */
  zone: string;
  /** What a visitor who is in that zone sees it called. */
  zoneLabel: string;
  /** When calls start, as `HH:mm`. */
  slots: readonly string[];
  callMinutes: number;
  noticeDays: number;
  horizonDays: number;
  /** 1 is Monday and 7 is Sunday. */
  closedWeekdays: readonly number[];
  /** Holidays, as `yyyy-MM-dd`. */
  closedDates: readonly string[];
};

/** The agency's calendar. The page offers it and the server enforces it. */
export const bookingSettings: BookingSettings = {
  zone: 'Europe/Helsinki',
  zoneLabel: 'Finnish Time (EET/EEST)',
  slots: [
    '10:00',
    '10:30',
    '11:00',
    '11:30',
    '12:00',
    '12:30',
    '13:00',
    '13:30',
    '14:00',
    '14:30',
    '15:00',
  ],
  callMinutes: 30,
  noticeDays: 2,
  horizonDays: 90,
  closedWeekdays: [6, 7],
  closedDates: [],
};
