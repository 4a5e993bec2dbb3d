/**
 * Why a request of the desk's failed. `stopped` is the desk's own process and `offline` is what
 * lies behind it. `key` is the browser's key, and `token` is OWNER_TOKEN. `gone` is a call that
 * has been cancelled, or a record that has been erased.
 */
export type DeskError = {
  kind: 'stopped' | 'offline' | 'key' | 'token' | 'gone' | 'refused';
  message: string;
  fields?: Record<string, string>;
};

/** The parameter of an action or a guard that follows a failed request. */
export const errorOf = ({ event }: { event: { error: unknown } }) => event.error as DeskError;
