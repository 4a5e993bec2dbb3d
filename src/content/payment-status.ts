import { plan } from '#domain/plan.ts';
import { art } from './art.ts';
import { replyTime } from './claims.ts';
import { planPricePerMonth } from './plan.ts';

export const statusCopy = {
  eyebrow: 'Your subscription',
  order: [
    { label: 'Plan', value: plan.name },
    { label: 'Amount', value: planPricePerMonth },
  ],
  status: 'Status',
  session: 'Session',
  checkAgain: 'Check Again',
  sendSermon: 'Send Your First Sermon',
  home: 'Return Home',
  contact: 'Contact Us',
  nextSteps: 'What happens next',
  support: {
    title: 'A question about your payment?',
    text: 'Email or call, and we will be glad to help.',
  },
  billing: 'Billed monthly in US dollars.',
  cancel: 'Cancel anytime',
  needsScripts:
    'This page needs JavaScript to check a payment. If you have just paid, look for a confirmation in your email.',
};

const lookForEmail = {
  title: 'Check your email',
  text: 'A confirmation there means that your payment went through.',
};

/** What the success page says for each status of a payment. */
export const outcomes = {
  checking: {
    status: 'Checking…',
    title: 'Checking your payment',
    lead: 'We are asking our payment provider about your checkout. On a slow connection this can take a few seconds, so please keep this page open. If you have just paid, there is no need to pay again: your payment is safe.',
    art: art('rose', 'round'),
    steps: [],
  },
  active: {
    status: 'Active',
    title: `Welcome to ${plan.name}`,
    lead: 'Your payment went through. Thank you for trusting us with your church’s media.',
    art: art('crown', 'round'),
    steps: [
      {
        title: 'Check your email',
        text: 'Your confirmation and a welcome message are on their way.',
      },
      {
        title: 'We get in touch',
        text: `Our team will contact you ${replyTime} to learn about your church.`,
      },
      { title: 'Send your first sermon', text: 'A link to the raw recording is all we need.' },
    ],
  },
  processing: {
    status: 'Processing',
    title: 'Your payment is on its way',
    lead: 'Checkout is complete, and your bank has yet to release the money. There is no need to pay again.',
    art: art('wheat', 'round'),
    steps: [
      { title: 'Give it time', text: 'A bank payment can take a few working days to clear.' },
      lookForEmail,
      {
        title: 'We get in touch',
        text: `Once it clears, our team will contact you ${replyTime}.`,
      },
    ],
  },
  outage: {
    status: 'Could not confirm yet',
    title: 'We cannot check your payment just now',
    lead: 'Please do not pay again. A payment you have made is safe, and this page keeps checking.',
    art: art('lamp', 'round'),
    steps: [
      { title: 'Keep this page open', text: 'It changes by itself as soon as we have an answer.' },
      lookForEmail,
      { title: 'Or ask us', text: 'Tell us the email address you used, and we will look it up.' },
    ],
  },
  unconfirmed: {
    status: 'Not confirmed',
    title: 'We found no active subscription',
    lead: 'This link may be incomplete, the checkout unpaid or expired, or the subscription since canceled.',
    art: art('boat', 'round'),
    steps: [
      lookForEmail,
      {
        title: 'Were you charged?',
        text: 'Contact us before you pay again, and we will put it right.',
      },
      { title: 'Not paid yet?', text: 'You can start the plan from the pricing page at any time.' },
    ],
  },
};

export type Outcome = keyof typeof outcomes;
