import { plan } from '#domain/plan.ts';
import { planPrice, planPricePerMonth } from './plan.ts';

/** Words shared by the two ways into checkout: the pricing page's dialog and /payment. */
export const checkoutCopy = {
  email: 'Email',
  submit: 'Continue to Secure Checkout',
  processing: 'Processing...',
  opening: 'Opening secure checkout…',
  privacy: 'Stripe takes your payment, so we never see your card.',
  terms: { lead: 'By paying you agree to our', link: 'Terms' },
  caution: 'Already subscribed? Paying again starts a second subscription.',
  askFirst: 'Ask us first',
  paid: {
    title: 'This browser has already paid for the plan.',
    text: `Going on starts a second subscription, at another ${planPricePerMonth}.`,
    again: 'Subscribe again',
  },
  unknown: {
    title: 'We cannot tell whether this browser has already paid.',
    text: `If it has, going on starts a second subscription, at another ${planPricePerMonth}.`,
    again: 'Go on anyway',
  },
  toasts: {
    'outcome unknown': {
      title: 'No answer yet',
      description: 'We are trying again to open checkout.',
      tone: 'pending',
    },
    'called off': {
      title: 'Checkout was not opened',
      description: 'You left the form before it was ready, so it charged you nothing.',
      tone: 'error',
    },
  } as const,
};

export const planDialogCopy = {
  title: `Start ${plan.name}`,
  description: `${planPricePerMonth} in US dollars. Cancel anytime. Checkout opens in a new tab.`,
  name: 'Name',
  phone: 'Phone',
  ministry: 'Church or ministry',
  needs: 'What do you need most?',
};

export const paymentPageCopy = {
  back: 'Back to Pricing',
  title: 'Your media team starts here.',
  lead: 'Give us your email, then pay on Stripe’s secure page.',
  formTitle: (church?: string) => (church ? `Checkout for ${church}` : 'Checkout'),
  emailHint: 'We send your confirmation here.',
  order: [
    { label: 'Plan', value: plan.name },
    { label: 'Billing', value: 'Monthly, cancel anytime' },
    { label: 'Price in US dollars', value: planPricePerMonth },
  ],
  plan: plan.name,
  price: planPrice,
  period: 'per month',
  included: 'Everything included',
};

export const checkoutToasts = {
  dialog: {
    incomplete: {
      title: 'Please fill required fields',
      description: 'Name and email are required to continue.',
      tone: 'error',
    },
    failed: {
      title: 'Unable to start checkout',
      description: 'Please try again or contact us directly.',
      tone: 'error',
    },
  },
  page: {
    incomplete: {
      title: 'Email Required',
      description: 'Please enter your email address to continue.',
      tone: 'error',
    },
    failed: {
      title: 'Payment Error',
      description: 'Unable to start checkout. Please try again.',
      tone: 'error',
    },
  },
} as const;
