/**
 * Why a request of the desk's failed. `stopped`: the desk's own process is down. `offline`: the
 * server is unreachable. `key`, `token`: the browser's key or OWNER_TOKEN is wrong. `gone`: the
 * call was cancelled, or the record erased.
 */
export type DeskError = {
  kind: 'stopped' | 'offline' | 'key' | 'token' | 'gone' | 'refused';
  message: string;
  fields?: Record<string, string>;
};

/** The parameter of an action or a guard that follows a failed request. */
export const errorOf = ({ event }: { event: { error: unknown } }) => event.error as DeskError;
