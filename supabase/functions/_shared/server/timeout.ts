/** Rejects with `timeoutError` unless `work` settles in time. The work is not cancelled. */
export function withTimeout<Result>(
  milliseconds: number,
  work: Promise<Result>,
  timeoutError: Error,
) {
  return new Promise<Result>((resolve, reject) => {
    const timer = setTimeout(() => reject(timeoutError), milliseconds);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

export const sleep = (milliseconds: number) =>
  new Promise<void>((wake) => setTimeout(wake, milliseconds));
