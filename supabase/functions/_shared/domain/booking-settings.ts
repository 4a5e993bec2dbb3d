import { ownZone, ownZoneLabel } from './zone.gen.ts';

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
  /** Holidays, as `2027-01-06` or `2027-12-23 to 2027-12-31`. */
  closedDates: readonly string[];
};

/** The agency's calendar. Hours, notice and closed dates that the owner saves later win over these. */
export const bookingSettings: BookingSettings = {
  zone: ownZone ?? 'Europe/Helsinki',
  zoneLabel: ownZoneLabel ?? 'Finnish Time (EET/EEST)',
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
