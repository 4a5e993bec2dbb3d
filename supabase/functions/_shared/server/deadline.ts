/** Rejects with `late` unless `work` settles in time. The work itself carries on. */
export function within<Result>(milliseconds: number, work: Promise<Result>, late: Error) {
  return new Promise<Result>((resolve, reject) => {
    const timer = setTimeout(() => reject(late), milliseconds);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

export const sleep = (milliseconds: number) =>
  new Promise<void>((wake) => setTimeout(wake, milliseconds));
