const rules = {
  success: 'No success is shown unless it is stored',
  ending: 'Every request has one ending',
  answers: 'No answer is lost',
  stale: 'No message outlives its truth',
  once: 'One request makes one lead, one slot and one subscription',
  error: 'No page throws',
  reach: 'A control can be tapped',
  outlives: 'A request outlives its tab',
  unknown: 'Nothing denies a request that has arrived',
  forgets: 'The device forgets, and shows a later visitor no answers',
  call: 'A page shows a call as it stands',
  moved: 'No call moves unasked',
  promise: 'A promised email is sent',
  letter: 'An email is true when it is sent',
  invitation: 'The last invitation matches the call',
  reminder: 'A call gets one reminder',
  automation: 'The automation hears what the database holds',
};

export function must(holds: unknown, rule: keyof typeof rules, otherwise: string): asserts holds {
  if (!holds) throw new Error(`${rules[rule]}, but ${otherwise}.`);
}

export const quote = (value: unknown) => JSON.stringify(value);
