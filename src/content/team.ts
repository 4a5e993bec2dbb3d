import { Church, House, Languages } from 'lucide-react';
import { own as founders } from '#generated/agency/team.ts';
import { art } from './art.ts';
import { brand } from './brand.ts';
import { claims } from './claims.ts';
import type { Founder } from './own.ts';
import { jobs } from './positions.ts';

export { founders };

/** What the first two founders' cards say until they have roles of their own. */
const stockWords = [
  {
    role: founders.length === 1 ? 'Founder' : 'Co-founder, Strategy',
    description:
      'Takes your first call, learns how your church works, and turns what you say into a plan for each month.',
    mission: 'That no pastor has to choose between visiting the sick and posting the sermon.',
    specialties: ['Content strategy', 'Local campaigns', 'Church websites'],
  },
  {
    role: 'Co-founder, Creative',
    description:
      'Leads the editors and designers, and sets the standard for every cut: true to what was preached, and good enough to stop a thumb.',
    mission: 'That the best news in the world is told with the best craft we have.',
    specialties: ['Video editing', 'Motion graphics', 'Brand design'],
  },
];

/** These take turns to stand in for a missing photo. */
const windows = [
  art('mountain', 'tall', 'sapphire'),
  art('lily', 'tall'),
  art('vine', 'tall'),
  art('lamp', 'tall'),
  art('dove', 'tall'),
];

const [first, second, third] = founders;
const isDistantPair = second && !third && !second.role && first?.location !== second.location;

export const team = {
  hero: {
    eyebrow: 'Our team',
    title: isDistantPair ? 'Two founders, far apart,' : second ? 'One team,' : 'One studio,',
    accent: 'with one calling.',
    lead: `A church window makes no light of its own. It lets the light into the room, and that is how we see the work at ${brand.name}.`,
  },
  labels: { mission: 'Mission', specialties: 'Specialties' },
  founders: founders.map((person, index): Founder & { art: string } => ({
    ...(person.role ? {} : stockWords[index]),
    ...person,
    art: windows[index % windows.length] ?? '',
  })),
  workforce: {
    heading: {
      eyebrow: 'The long view',
      title: 'Building a global Christian workforce',
      lead: 'Gifted believers live everywhere, and good creative jobs do not. Each church that joins us makes more work that can be done from anywhere.',
    },
    figure: { value: claims.workforceGoal, label: 'Christian workers: that is the goal' },
    aims: [
      {
        icon: House,
        title: 'Work close to home',
        text: 'Remote roles let people earn a living without leaving their family or their congregation.',
      },
      {
        icon: Church,
        title: 'Skills that stay local',
        text: 'What an editor learns with us on weekdays serves their own church on the weekend.',
      },
      {
        icon: Languages,
        title: 'Eyes from many nations',
        text: 'A scattered team notices when a phrase or a picture will not travel.',
      },
    ],
  },
  verse: {
    text: 'The harvest truly is plenteous, but the labourers are few',
    reference: 'Matthew 9:37, KJV',
    art: art('wheat', 'wide'),
    lead: `Do you edit, write, design or code? ${jobs.length > 0 ? 'See the roles that are open now.' : 'We would like to hear from you.'}`,
    action: 'Join Our Mission',
  },
};
