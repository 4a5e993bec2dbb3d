import { own as claims } from '#generated/agency/claims.ts';

export { claims };

/** "18 languages" or "1 language", and blank for a blank claim. */
export const counted = (claim: string, thing: string) =>
  claim && `${claim} ${thing}${claim === '1' ? '' : 's'}`;

/** The figures that are not blank. */
export const claimed = <Figure extends { value: string }>(figures: Figure[]) =>
  figures.filter(({ value }) => value);

export const languages = counted(claims.subtitleLanguages, 'language');

export const replyTime = claims.responseHours
  ? `within ${counted(claims.responseHours, 'hour')}`
  : 'soon';

export const spotsLeft =
  claims.spotsLeft && `Only ${counted(claims.spotsLeft, 'spot')} left this month`;
