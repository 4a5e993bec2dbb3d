// The provider's daily quota, shared out so that a flood of forms cannot spend all of it.
import type { Settings } from '../settings.ts';

/** A free plan's quota. */
const defaultLimit = 100;

/** For each class of email, how many may have been sent in a day before it has to give way. */
export function mailBudget({ MAIL_DAILY_LIMIT: limit = defaultLimit }: Settings) {
  const percent = (share: number) => Math.ceil((limit * share) / 100);
  return {
    /** Mail about calls and payments. */
    urgent: limit,
    /** Everything else. What is left is the reserve. */
    ordinary: percent(70),
    /** The owner's other notices, and whatever a busy network brings about. */
    notices: percent(50),
    /** A network that has brought about this many is busy. */
    oneNetwork: percent(20),
  };
}
