// Several leads that the owner marks as spam or erases at once. A lead includes its corrections.

/** What a selection holds, for the question that is asked first. */
export type SelectionPreview = {
  leads: number;
  /** Upcoming calls, which would go. */
  calls: number;
  /** Emails and forwards that have not been sent yet. */
  waiting: number;
  /** Payments, and leads that the owner has marked answered or won. */
  genuine: number;
  addresses: number;
  /** The first few of those addresses. */
  people: { name: string; email: string }[];
  /** Sent back with the action, so that it spares whatever has arrived since the question. */
  upTo: string;
};

export const counted = (count: number, one: string, many = `${one}s`) =>
  `${count.toLocaleString('en-US')} ${count === 1 ? one : many}`;

/** Such as "From Ann Lee (ann@example.org) and 2 other addresses." */
export function describeSenders({ people, addresses }: SelectionPreview) {
  const others = addresses - people.length;
  const who = [
    ...people.map(({ name, email }) => (name ? `${name} (${email})` : email)),
    ...(others > 0 ? [counted(others, 'other address', 'other addresses')] : []),
  ];
  return `From ${new Intl.ListFormat('en-GB').format(who) || 'no address'}.`;
}

/** What else the action does, a sentence each. */
export const describeEffects = ({ calls, waiting, genuine }: SelectionPreview) => [
  calls > 0 ? `${counted(calls, 'upcoming call')} will go.` : 'No upcoming call will go.',
  ...(waiting > 0
    ? [`${counted(waiting, 'waiting email or forward', 'waiting emails and forwards')} will stop.`]
    : []),
  ...(genuine > 0
    ? [
        `This includes ${counted(genuine, 'lead that is', 'leads that are')} answered, won or about a payment.`,
      ]
    : []),
  'Nobody is emailed.',
];

export type SpamOutcome = { marked: number; calls: number; stopped: number };

export const describeSpamOutcome = ({ marked, calls, stopped }: SpamOutcome) =>
  `Marked ${counted(marked, 'lead')} as spam, freed ${counted(calls, 'call')} and stopped ${counted(stopped, 'delivery', 'deliveries')}.`;
