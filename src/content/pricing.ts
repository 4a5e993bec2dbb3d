import { freeSampleTerms, plan } from '#domain/plan.ts';
import { own } from '#generated/agency/questions.ts';
import { art } from './art.ts';
import { replyTime, spotsLeft } from './claims.ts';

const stockQuestions = [
  {
    title: 'Are we tied into a contract?',
    text: 'No. The plan renews each month, and you can cancel anytime.',
  },
  {
    title: 'Does the free sample turn into a subscription?',
    text: 'No. The sample needs no card. The plan starts only when you choose it.',
  },
  {
    title: 'How do we pay?',
    text: 'By card, in US dollars, on Stripe’s secure checkout page. We never see the card number.',
  },
  {
    title: 'What happens after we pay?',
    text: `We get in touch ${replyTime}, and you send us your first sermon.`,
  },
];

type Question = { title: string };
const wordsOf = ({ title }: Question) => title.toLowerCase().match(/\w+/g)?.join();
const isSameAs = (one: Question) => (other: Question) => wordsOf(one) === wordsOf(other);

export const pricing = {
  hero: {
    eyebrow: 'Pricing',
    title: 'Try it free. Stay\u00a0for\u00a0one flat\u00a0price.',
    lead: 'One plan, billed monthly. Cancel anytime.',
  },
  sample: {
    name: 'Free Sample',
    period: 'one time',
    text: 'See what one of your own sermons becomes.',
    note: 'No card needed.',
  },
  paid: {
    period: 'USD\u00a0per\u00a0month',
    text: 'Your whole media team, every week.',
    badge: spotsLeft,
    art: art('rose', 'round'),
    action: `Start ${plan.name}`,
    checkout: 'See all that’s included',
  },
  invoice: {
    lead: 'Does your church pay by invoice or check?',
    action: 'Ask us how',
    subject: 'Paying by invoice or check',
  },
  banner: {
    eyebrow: 'Your first edit is free',
    title: 'Show your board before you ask for a budget',
    lead: `Send us one sermon. Within ${freeSampleTerms.deliveryDays} days you will have finished work to put on the table.`,
    art: art('sunrise', 'wide'),
  },
  addOns: {
    heading: {
      eyebrow: 'Add-ons',
      title: 'For the projects that come once in a while',
      lead: 'Priced apart from the plan, in US dollars.',
    },
    art: art('church', 'wide', 'amethyst'),
    more: 'See what a site includes',
    ask: 'Ask About This',
  },
  questions: {
    heading: {
      eyebrow: 'Questions',
      title: 'What a treasurer will ask',
      lead: `For an add-on, or anything we have missed, write to us. We reply ${replyTime}.`,
    },
    contact: 'Contact Us',
    items: [...own, ...stockQuestions.filter((stock) => !own.some(isSameAs(stock)))],
  },
};
