// What the owner is told on moving or cancelling a call, at the desk and in a terminal.

/** Why a time is not open to visitors. The owner may still put a call there. */
export const conflictWords = {
  'time off': 'in your time off',
  busy: 'busy in your calendar',
  hours: 'outside your open hours',
};

export type Conflict = keyof typeof conflictWords;

export type ChangedCall = {
  call: {
    name: string;
    status: 'booked' | 'cancelled';
    startsAt: string;
    suspectedSpam: boolean;
  };
  /** The visitor's email about the change. */
  email: 'queued' | 'held';
};

export function describeEmailOutcome({ call, email }: ChangedCall) {
  if (email === 'queued') return 'An email to them is queued.';
  return call.suspectedSpam
    ? 'No email was queued, as the lead is flagged as possible spam.'
    : 'No email was queued, so tell them yourself.';
}
