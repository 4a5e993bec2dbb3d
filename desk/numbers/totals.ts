import { stepsOf, type CountedFlow } from '#domain/counting.ts';
import type { Numbers } from '#functions/owner/numbers.ts';
import { wordsFor } from './words.ts';

export type Totals = ReturnType<typeof totalsOf>;

/** Every step of a flow with its total, including those that nobody reached. */
export function totalsOf(flow: CountedFlow, counted: Numbers['steps']) {
  const totalOf = (step: string) =>
    counted.find((row) => row.flow === flow && row.step === step)?.total ?? 0;
  const steps = stepsOf(flow).map((step) => ({
    words: wordsFor(flow, step),
    total: totalOf(step),
  }));
  const errors = steps.splice(stepsOf(flow).indexOf('finished') + 1);
  return { steps, errors, opened: totalOf('opened'), finished: totalOf('finished') };
}
