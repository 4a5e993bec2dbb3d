import { art } from './art.ts';
import { brand } from './brand.ts';

type Topic = { id: string; title: string; text: string[]; list?: [term: string, text: string][] };

const { legalName = brand.name, address } = brand;

const company: Topic = {
  id: 'company',
  title: 'Who we are',
  text: [`${legalName} runs this site, and answers for what you send through it.`],
  list: [...(address ? [['Address', address] as [string, string]] : []), ['Email', brand.email]],
};

const topics: Topic[] = [
  ...(brand.legalName || address ? [company] : []),
  {
    id: 'forms',
    title: 'What you send us',
    text: [
      'You can read this whole site without telling us who you are. When you send a form, we store your answers, the time, and a random number that stops one request from counting twice.',
    ],
    list: [
      ['Free sample', 'Your name, email, ministry and the link to your video.'],
      ['Contact', 'Your name, email and message, and any subject and phone number.'],
      [
        'Book a call',
        'Your name, email, ministry, goals, kind of call, chosen time and time zone, and your phone number if you give it. Other visitors see only that the time is taken. Each call has a private link, in its confirmation, emails and calendar entry. Whoever has that link can see the call’s time and meeting address, and move or cancel it, but sees none of your other answers.',
      ],
      [
        'Monthly plan',
        'Your name, email and ministry, any phone number and needs you add, the page’s address and your browser’s name and version. We receive these even if you do not go on to pay. The checkout page asks only for your email.',
      ],
      ['A sermon', 'Your church, your email, the link to the recording, and any date and notes.'],
      [
        'An answer on your page',
        'Which page it was, whether you approved it, and what you asked us to change.',
      ],
      [
        'Job application',
        'Your name, email, position, experience and testimony, any phone number, skills and work samples you add, the page’s address and your browser’s name and version.',
      ],
      [
        'How you found us',
        'Each form also says which of our pages you opened first, the name of the site that sent you, any campaign labels in the link, and which church’s showcase you opened, if any.',
      ],
      [
        'Every form',
        'One hidden field that catches spam. If your browser fills it in by itself, we receive that text too.',
      ],
    ],
  },
  {
    id: 'belief',
    title: 'Religious belief in applications',
    text: [
      'We hire Christians, so the job application asks for your testimony. That tells us your religious belief, which is sensitive information. It is stored and passed on in the same way as your other answers, and we use it only to consider you for work.',
      'Sending the application is your consent to this. You can withdraw it at any time by asking us to erase it.',
    ],
  },
  {
    id: 'counting',
    title: 'What we count',
    text: [
      'To learn where our forms are hard to use, we count each day how many people open one, start it, reach each step, meet an error and finish. We also count how often each showcase page is opened.',
      'Your browser sends only the name of the form and the step, or of the showcase. We add one to that day’s total. There is no cookie, no identifier and nothing that you typed, and no other company gets the totals. If your browser sends Global Privacy Control, we count nothing.',
    ],
  },
  {
    id: 'device',
    title: 'What stays on your device',
    text: [
      'We set no cookies. Your browser holds these, so that your typing and your place are not lost.',
    ],
    list: [
      [
        'Drafts',
        'Unsent answers are kept for that tab only. They are cleared when the form is sent or the tab is closed, and are not restored after two idle hours.',
      ],
      [
        'Requests with no answer yet',
        'When you send a form, the device holds all of it, an application’s testimony included, until you have been told how it ended. That usually takes a second. If no answer comes or the tab is closed first, it is tried again, also on a later visit, without showing your answers to whoever uses the computer next. A booking is never made later: we only check whether it was, and show its time. The request is deleted once that is settled, or when you press Discard. After seven days it is no longer sent, and the next visit deletes it.',
      ],
      [
        'Discarded requests',
        'The tab keeps one for two hours, or until it is closed, so that you can undo that and so that asking again does not count twice.',
      ],
      [
        'A count of tries',
        'How many times this browser has sent a form. The number goes with each form, so that we know which of two tries came last.',
      ],
      [
        'A random id for checkout',
        'Only our checkout receives it, so that nobody else can close a payment page that you opened. Stripe gets a scrambled stand-in for it.',
      ],
      [
        'A note that you have paid',
        'It lets this browser warn you before a second subscription. It is never sent to us.',
      ],
      [
        'Your last checkouts',
        'Stripe’s reference numbers for the last three that this browser opened, until it sees a payment go through. Before opening another, it asks us whether one of them was paid.',
      ],
      [
        'Your calls',
        'The times of calls booked in this browser, so that it does not move one without asking you. This list is never sent to us, and holds no link to a call.',
      ],
      [
        'Your answers on our work',
        'Whether this browser approved a page or asked for a change, without your words.',
      ],
      [
        'This visit',
        'How you found us, which reaches us only if you send a form, and which steps have been counted, so that none counts twice. Both are cleared when the tab is closed.',
      ],
      [
        'Your place',
        'How far you had scrolled on each page, until the tab is closed. It is never sent to us.',
      ],
    ],
  },
  {
    id: 'others',
    title: 'Who else handles it',
    text: ['We do not sell what you send us. These services handle it on our behalf, or on yours.'],
    list: [
      [
        'Our hosts',
        'The companies that serve these pages and run our database. Like any web server, theirs see your IP address and may log it.',
      ],
      [
        'Our automation',
        'Each form, and each notice of a payment, may be passed to a service that organises our team’s work.',
      ],
      [
        'Our mail provider',
        'It carries each form and notice of a payment to our inbox, and our emails to you.',
      ],
      [
        'Stripe',
        'You pay on Stripe’s own page, and we never see your card number. We give Stripe your email, your name, ministry and phone number from the plan form, and which church’s page you came from. It tells us when a payment succeeds or fails and when a plan is canceled, and we store those notices.',
      ],
      [
        'Video players',
        'Nothing plays or loads from a player until you press play. If that video is on YouTube, Vimeo or Bunny Stream, the provider then sees your IP address and this site’s name, and may set cookies of its own.',
      ],
      [
        'Links that leave',
        'WhatsApp, social networks, shared folders and Google Calendar hear from you only when you follow a link to them.',
      ],
    ],
  },
  {
    id: 'email',
    title: 'The emails we send',
    text: [
      'The site emails you to confirm a call, to remind you of it and to say when it changes, to say that we have your sample request or your sermon, and to welcome you after a payment. These emails hold no tracking and repeat nothing that was typed, in case someone else gave your address.',
      'We record whether each was sent. So that nobody can flood your inbox, we also count them for a day, under a scrambled stand-in for your address.',
    ],
  },
  {
    id: 'address',
    title: 'Your IP address',
    text: [
      'To stop floods of automated requests, we count how many forms come from one IP address. Our database keeps only a hash of it, a scrambled stand-in, apart from your answers. It is deleted after a day at most or, if you booked a call, when that call is due.',
      'Counted steps are limited in the same way, under a scrap of that hash so short that a great many addresses share it.',
    ],
  },
  {
    id: 'erasure',
    title: 'Seeing or erasing your information',
    text: [
      'We keep what you send until you ask us to erase it. Write from the email address that you used, and tell us whether you want a copy, a correction or everything erased.',
      'Erasing removes your requests, applications, bookings, our notes on them and our record of emails to you from our database, and we delete the copies in our inbox and our automation. Stripe keeps its own payment records, as the law requires.',
    ],
  },
];

export const privacy = {
  hero: {
    eyebrow: 'Privacy',
    title: 'What we keep,',
    accent: 'and who sees it.',
    lead: `${brand.name} keeps what you send through a form, so that we can answer it. There is no account, no cookie and no tracker on this site.`,
  },
  art: art('shield', 'round'),
  topics,
  request: { subject: 'My personal information', action: `Email ${brand.email}` },
};
