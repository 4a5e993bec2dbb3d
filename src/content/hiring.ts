import { BookOpen, HandHeart, Users } from 'lucide-react';
import { formCopy } from './forms.ts';

export const hiringPage = {
  hero: {
    eyebrow: 'Careers',
    title: 'Bring your craft',
    accent: 'to the harvest.',
    lead: 'We are Christians who edit, write, design and build for churches, each from our own corner of the world. If you have wished that your work and your faith pulled the same way, apply.',
  },
  seeOpenings: 'See Open Positions',
  noOpenings: {
    note: 'No position is open just now, and we still read every application.',
    action: 'Introduce Yourself',
  },
  why: {
    eyebrow: 'Who we hire',
    title: 'Why we hire only Christians',
    lead: 'A pastor hands us the most careful words of the week. We want everyone who touches them to believe them too.',
  },
  reasons: [
    {
      icon: BookOpen,
      title: 'You know what must not be cut',
      text: 'A sentence lifted from a sermon can say the opposite of what was preached. It takes someone who knows the gospel to hear the difference.',
    },
    {
      icon: Users,
      title: 'You know church from the inside',
      text: 'You have sat in the pew and stacked the chairs. A pastor will not have to explain why Easter week is no time for a delay.',
    },
    {
      icon: HandHeart,
      title: 'We pray over the work',
      text: 'We pray together for the churches we serve and for the people who will watch. That is part of the job, so we need to share it.',
    },
  ],
  openings: { eyebrow: 'Open positions', title: 'Find your place on the team' },
  requirements: 'What you bring',
  apply: 'Apply',
  applyFor: (position: string) => `Apply for ${position}`,
  application: {
    eyebrow: 'Apply',
    title: 'Tell us your story',
    lead: 'No cover letter is needed. Write plainly about your work and your faith, and link to something you are proud of.',
  },
  countries: (names: string[]) =>
    `Countries: ${names.join(', ')}. Elsewhere? Apply, and tell us where you live.`,
  allOpenings: 'All Open Positions',
  questions: 'A question before you apply?',
};

export const hiringForm = {
  name: 'Full Name',
  email: 'Email',
  phone: 'Phone',
  position: 'Position Interested In',
  experience: 'Experience & Background',
  testimony: 'Christian Testimony',
  testimonyHint: 'How you came to faith, and where you worship now.',
  skills: 'Technical Skills',
  portfolio: 'Portfolio/Work Samples',
  portfolioHint: 'Links to a reel, a site or a shared folder.',
  submit: 'Submit Application',
  submitting: 'Submitting...',
  privacy:
    'Your testimony tells us your religious belief. We use it only to consider your application.',
};

export const hiringToasts = {
  incomplete: formCopy.incomplete,
  delivered: {
    title: 'Application Submitted!',
    description: "Thank you for your interest. We'll be in touch soon!",
  },
  failed: {
    title: 'Submission Error',
    description: 'There was an issue submitting your application. Please try again.',
    tone: 'error',
  },
} as const;
