import { pages } from '#content/pages.ts';

export const serviceMenu = {
  label: 'Services',
  links: [
    { label: pages.sermonTransformation.title, to: '/services/sermon-transformation' },
    { label: pages.digitalMinistry.title, to: '/services/digital-ministry' },
    { label: pages.churchWebsite.title, to: '/services/church-website' },
    { label: pages.communityGrowth.title, to: '/services/community-growth' },
  ],
} as const;
