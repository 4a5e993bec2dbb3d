import * as v from 'valibot';

export const faultNames = ['answers 500', 'hangs', 'drops'] as const;

const Faults = v.record(v.string(), v.picklist(faultNames));
/** By endpoint. */
export type Faults = Partial<v.InferOutput<typeof Faults>>;

// Stored rather than sent, so that a request made while a page loads meets its fault too.
export const faultsKey = 'clerestory:faults:v1';

const Stored = v.fallback(v.pipe(v.string(), v.parseJson(), Faults), {});

export function readFaults(): Faults {
  try {
    return v.parse(Stored, localStorage.getItem(faultsKey));
  } catch {
    // The site must start in development with storage blocked, as it does in production.
    return {};
  }
}

export const saveFaults = (faults: Faults) =>
  localStorage.setItem(faultsKey, JSON.stringify(faults));
