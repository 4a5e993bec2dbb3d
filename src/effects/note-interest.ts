import { keepInOutbox, removeFromOutbox } from './outbox-store.ts';
import { onWindow } from './page-events.ts';
import { postLead } from './post-lead.ts';

const PATIENCE_MS = 15_000;

/** Posts a plan-interest lead, and never aborts it. Throws if it was neither delivered nor kept. */
export async function noteInterest(payload: { submission_id: string }) {
  let kept = false;
  function keep() {
    if (kept) return;
    try {
      keepInOutbox('plan-interest', payload);
      kept = true;
    } catch {
      // Checkout goes ahead all the same, and gives the owner the buyer's details.
    }
  }

  // The post may hang, or be cut off when checkout opens in this very tab.
  const timer = setTimeout(keep, PATIENCE_MS);
  const stopWatching = onWindow(['pagehide'], keep);
  const reply = await postLead('plan-interest', payload).catch(() => undefined);
  clearTimeout(timer);
  stopWatching();

  if (reply?.kind === 'accepted') {
    if (kept) removeFromOutbox(payload.submission_id);
    return;
  }
  keep();
  if (!kept) throw new Error('The lead was neither delivered nor kept.');
}
