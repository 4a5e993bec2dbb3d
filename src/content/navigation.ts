const home = { label: 'Home', to: '/' } as const;
const services = { label: 'Services', to: '/services/sermon-transformation' } as const;
const portfolio = { label: 'Portfolio', to: '/portfolio' } as const;
const pricing = { label: 'Pricing', to: '/pricing' } as const;
const team = { label: 'Team', to: '/team' } as const;
const careers = { label: 'Careers', to: '/hiring' } as const;
const contact = { label: 'Contact', to: '/contact' } as const;

export const navigation = {
  skip: 'Skip to content',
  label: 'Main',
  links: [home, portfolio, pricing, team, careers],
  bookCall: 'Book a Call',
  contactUs: 'Contact Us',
  chat: 'Chat with Us',
  menu: {
    label: 'Menu',
    links: [services, portfolio, pricing, team, contact],
    getStarted: 'Get Started',
  },
};

export const footer = {
  tagline: 'Sunday’s message, carried through the week.',
  quickLinks: {
    title: 'Quick links',
    links: [services, portfolio, pricing, team, contact, careers],
  },
  social: 'Follow along',
  contact: 'Talk to us',
  verse: 'Let your light so shine before men',
  verseReference: 'Matthew 5:16, KJV',
  privacy: 'Privacy',
  terms: 'Terms',
  cancel: 'Cancel anytime',
};

export const notFound = {
  code: '404',
  title: 'Oops! Page not found',
  lead: 'The address may be mistyped, or the page may have moved.',
  home: 'Return to Home',
  ask: 'Ask Us Instead',
};
