import { Church, House, Languages } from 'lucide-react';
import { art } from './art.ts';
import { brand } from './brand.ts';
import { claims } from './claims.ts';

const [first, second] = brand.founders;

export const team = {
  hero: {
    eyebrow: 'Our team',
    title: 'Two founders, far apart,',
    accent: 'with one calling.',
    lead: `A church window makes no light of its own. It lets the light into the room, and that is how we see the work at ${brand.name}.`,
  },
  labels: { mission: 'Mission', specialties: 'Specialties' },
  /** Names, places and photos are set in brand.ts. */
  founders: [
    {
      ...first,
      role: 'Co-founder, Strategy',
      art: art('mountain', 'tall', 'sapphire'),
      description:
        'Takes your first call, learns how your church works, and turns what you say into a plan for each month.',
      mission: 'That no pastor has to choose between visiting the sick and posting the sermon.',
      specialties: ['Content strategy', 'Local campaigns', 'Church websites'],
    },
    {
      ...second,
      role: 'Co-founder, Creative',
      art: art('lily', 'tall'),
      description:
        'Leads the editors and designers, and sets the standard for every cut: true to what was preached, and good enough to stop a thumb.',
      mission: 'That the best news in the world is told with the best craft we have.',
      specialties: ['Video editing', 'Motion graphics', 'Brand design'],
    },
  ],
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
    lead: 'Do you edit, write, design or code? See the roles that are open now.',
    action: 'Join Our Mission',
  },
};
