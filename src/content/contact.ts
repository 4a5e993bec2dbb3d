import { replyTime } from './claims.ts';
import { formCopy } from './forms.ts';
import { labels } from './labels.ts';

export const contactPage = {
  eyebrow: 'Contact',
  title: 'Get in Touch',
  lead: `Tell us what you have in mind. We write back ${replyTime}.`,
  formTitle: 'Send us a message',
  otherWays: 'Rather not fill in a form?',
  call: { text: 'Some things are quicker to talk through.', label: labels.bookCall },
};

export const contactForm = {
  dialogTitle: 'Contact Us',
  dialogLead: `Ask about an add-on or a plan of your own. We write back ${replyTime}.`,
  name: 'Name',
  phone: 'Phone',
  email: 'Email',
  subject: 'Subject',
  message: 'Message',
  submit: 'Send Message',
  submitting: 'Sending...',
};

export const contactToasts = {
  incomplete: formCopy.incomplete,
  delivered: { title: 'Message Sent!', description: `We'll get back to you ${replyTime}.` },
  failed: {
    title: 'Error sending message',
    description: 'Please try again or contact us directly.',
    tone: 'error',
  },
} as const;
