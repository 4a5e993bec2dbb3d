import { isCountedFlow } from '#domain/counting.ts';
import { formNames } from '#domain/forms/submission.ts';
import { supplyCounter } from '#effects/counter.ts';
import { sendCount } from '#effects/send-count.ts';
import { stepsReached } from '#machines/parts/counted-steps.ts';

/** Counts the showcase that the visit came through, and each form's steps, past and to come. */
export function startCounting() {
  const showcase = window.visitOrigin?.showcase;
  if (showcase) void sendCount('showcase', showcase, formNames);

  supplyCounter((flow, inspection) => {
    if (!isCountedFlow(flow)) return;
    const form = flow === 'plan' || flow === 'payment' ? 'plan-interest' : flow;
    for (const step of stepsReached(flow, inspection)) void sendCount(flow, step, [form]);
  });
}
