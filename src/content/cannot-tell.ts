/** The one wording for a request with no reply, in the forms and in the outbox. */
export const cannotTell = (what: string) => `We cannot tell whether ${what} arrived`;
