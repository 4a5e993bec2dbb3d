export class TimeBudgetExceeded extends Error {}

const sliceMilliseconds = 10;

/**
 * Long work awaits `step` often. After each 10 ms slice it sleeps for as long as it worked, since
 * under `npm start` the same thread answers visitors. Sleeping does not count towards the limit.
 */
export function createTimeBudget(limitMilliseconds: number) {
  let earlier = 0;
  let sliceStart = performance.now();
  const spent = () => earlier + performance.now() - sliceStart;

  async function step() {
    const slice = performance.now() - sliceStart;
    if (earlier + slice >= limitMilliseconds) throw new TimeBudgetExceeded();
    if (slice < sliceMilliseconds) return;
    earlier += slice;
    await new Promise((resolve) => setTimeout(resolve, slice));
    sliceStart = performance.now();
  }

  return { step, spent };
}

export type TimeBudget = ReturnType<typeof createTimeBudget>;
