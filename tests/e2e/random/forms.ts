// What a visitor knows of each form: where it is, what it asks and what it says in the end.
import { bookedToast, bookingToasts, slotLostToast } from '#content/booking.ts';
import { checkoutCopy, checkoutToasts } from '#content/checkout.ts';
import { contactToasts } from '#content/contact.ts';
import { wizardToasts } from '#content/free-sample.ts';
import { hiringToasts } from '#content/hiring.ts';

export type FormName =
  | 'free-sample'
  | 'contact'
  | 'hiring'
  | 'book-call'
  | 'plan-interest'
  | 'payment';

type Form = {
  /** Each page that has it, with the button that opens it there, if it is a dialog. */
  places: [path: string, button?: string][];
  /** The answers that it cannot be sent without. */
  required: string[];
  successes: { title: string }[];
  failures: { title: string }[];
};

const calledOff = checkoutCopy.toasts['called off'];

export const forms: Record<FormName, Form> = {
  'free-sample': {
    places: [
      ['/pricing', 'Get a Free Sample Edit'],
      ['/', 'Get a Free Sample Edit'],
    ],
    required: ['name', 'email', 'ministry', 'videoUrl', 'confirmed'],
    successes: [wizardToasts.delivered, wizardToasts['saved for later']],
    failures: [wizardToasts.incomplete],
  },
  contact: {
    places: [['/contact'], ['/pricing', 'Contact Us']],
    required: ['name', 'email', 'message'],
    successes: [contactToasts.delivered],
    failures: [contactToasts.failed],
  },
  hiring: {
    places: [['/hiring']],
    required: ['name', 'email', 'position', 'experience', 'testimony'],
    successes: [hiringToasts.delivered],
    failures: [hiringToasts.failed],
  },
  'book-call': {
    places: [['/book-call']],
    required: ['date', 'selectedTimeFinnish', 'name', 'email', 'ministry', 'goals'],
    successes: [bookedToast('', '', '')],
    failures: [...Object.values(bookingToasts), slotLostToast()],
  },
  // Checkout succeeds by opening the pay page.
  'plan-interest': {
    places: [['/pricing', 'Start Professional Ministry']],
    required: ['name', 'email', 'ministry'],
    successes: [],
    failures: [...Object.values(checkoutToasts.dialog), calledOff],
  },
  payment: {
    places: [['/payment']],
    required: ['email'],
    successes: [],
    failures: [...Object.values(checkoutToasts.page), calledOff],
  },
};

export const formNames = Object.keys(forms) as FormName[];

export const isCheckout = (form: FormName) => form === 'plan-interest' || form === 'payment';

/** The buttons by which a buyer says that they mean to pay twice. */
export const payAgain = [checkoutCopy.paid.again, checkoutCopy.unknown.again];

/** Answers that are tapped, not typed. */
export const choices = ['date', 'selectedTimeFinnish', 'callType', 'confirmed'];

export const isAmong = (toasts: { title: string }[], { title }: { title: string }) =>
  toasts.some((toast) => toast.title === title);
