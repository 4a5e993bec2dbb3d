import { own } from '#generated/agency/claims.ts';

/** Every figure that the site claims. One that the owner leaves blank takes its element with it. */
export const claims = {
  spotsLeft: '3',
  churchesServed: '200+',
  subtitleLanguages: '18',
  engagement: '500%',
  followersPerMonth: '15k+',
  hoursSaved: '25+',
  satisfaction: '98%',
  softwareValue: '$50K+',
  workforceGoal: '1000+',
  piecesPerSermon: '20+',
  shortVideosPerSermon: '8-10',
  postsPerSermon: '5-7',
  processSteps: '4',
  uptime: '99.9%',
  responseHours: '24',
  sermonVideosPerMonth: '4-6',
  clipsPerMonth: '12-16',
  growthVisitors: '3x',
  growthEngagement: '150%',
  foundChurchOnline: '85%',
  ...own,
};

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
