// Divides the provider's daily quota, so that a flood of forms cannot spend all of it.
import type { Settings } from '../settings.ts';

/** A free plan's quota. */
const defaultLimit = 100;

/** For each class of email, the day's total above which it is held back. */
export function mailBudget({ MAIL_DAILY_LIMIT: limit = defaultLimit }: Settings) {
  const percent = (share: number) => Math.ceil((limit * share) / 100);
  return {
    /** Mail about calls and payments. */
    urgent: limit,
    /** Everything else. What is left is the reserve. */
    ordinary: percent(70),
    /** The owner's other notices, and any email caused by a busy network. */
    notices: percent(50),
    /** A network that has caused this many emails counts as busy. */
    oneNetwork: percent(20),
  };
}
