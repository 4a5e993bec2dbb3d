let loading: Promise<void> | undefined;

/**
 * A page's first use of a time zone stops a slow phone for a third of a second, while the browser
 * reads its tables. Workers share those tables, so one reads them first. If it cannot, the page will.
 */
export const loadZoneData = () =>
  (loading ??= new Promise<void>((resolve) => {
    const worker = new Worker(new URL('./zone-data-worker.ts', import.meta.url));
    for (const type of ['message', 'error']) {
      worker.addEventListener(type, () => resolve(worker.terminate()));
    }
  }).catch(() => {}));
