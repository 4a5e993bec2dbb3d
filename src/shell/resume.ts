import { isUnanswered } from '#features/form/unanswered.ts';

// Counting loads at the same idle moment, and here it costs no request of its own.
export { startCounting } from '#features/counting/counting.ts';

const flows = {
  'free-sample': async () => (await import('#features/free-sample/flow.ts')).wizardFlow,
  contact: async () => (await import('#features/contact/flow.ts')).contactFlow,
  hiring: async () => (await import('#features/hiring/flow.ts')).hiringFlow,
  sermon: async () => (await import('#features/sermon/flow.ts')).sermonFlow,
  review: async () => (await import('#features/review/flow.ts')).reviewFlow,
  'book-call': async () => (await import('#features/booking/flow.ts')).bookingFlow,
  'manage-call': () => import('#features/booking/manage-flow.ts'),
  plan: async () => (await import('#features/checkout/flow.ts')).checkoutFlows.dialog,
  payment: async () => (await import('#features/checkout/flow.ts')).checkoutFlows.page,
};

/** Sends again any form that a reload cut off, so that its visitor is told the result on any page. */
export function resumeRequests() {
  for (const [name, load] of Object.entries(flows)) {
    // If the code cannot be fetched, the form's own page resumes the request.
    if (isUnanswered(name)) load().then(({ arrive }) => arrive(), console.warn);
  }
}
