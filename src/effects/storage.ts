import * as v from 'valibot';

/** Browser storage that never throws: even `window.localStorage` does if cookies are blocked. */
function guarded(area: 'localStorage' | 'sessionStorage') {
  function attempt<Result>(work: (storage: Storage) => Result) {
    try {
      return work(window[area]);
    } catch {
      return undefined;
    }
  }
  return {
    keys: (prefix: string) =>
      (attempt(Object.keys) ?? []).filter((key: string) => key.startsWith(prefix)),
    read: <Schema extends v.GenericSchema>(key: string, schema: Schema) =>
      attempt((storage): v.InferOutput<Schema> =>
        v.parse(schema, JSON.parse(storage.getItem(key) ?? '')),
      ),
    /** Says whether the value was kept. */
    write: (key: string, value: unknown) =>
      attempt((storage) => {
        storage.setItem(key, JSON.stringify(value));
        return true;
      }) ?? false,
    remove: (key: string) => attempt((storage) => storage.removeItem(key)),
  };
}

export const deviceStorage = guarded('localStorage');
export const tabStorage = guarded('sessionStorage');
