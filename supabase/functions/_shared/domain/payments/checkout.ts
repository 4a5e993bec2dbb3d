import * as v from 'valibot';
import { email, line, optionalLine, optionalLongText } from '../forms/fields.ts';

/** What `create-checkout` takes. A price or a return address in the request is dropped unread. */
export const checkoutRequest = v.object({
  customerEmail: email,
  customerName: optionalLine(),
  phone: optionalLine(),
  ministry: optionalLine(),
  needs: optionalLongText(),
  /** The church's page from which the buyer came. */
  showcase: optionalLine(),
  submission_id: v.optional(line('The submission id')),
  /** Lets a browser replace the checkout that it opened earlier, and nobody else's. */
  browser_id: v.optional(line('The browser id')),
});

export type CheckoutRequest = v.InferInput<typeof checkoutRequest>;
