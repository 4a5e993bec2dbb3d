/** The form pages keep 5 kB of room under their 150. */
const formBudget = 145;

/** Every page of the site, with its limit for first-load JavaScript in kB of gzip. */
export const routes = [
  { path: '/', budget: 130 },
  { path: '/portfolio', budget: 130 },
  { path: '/pricing', budget: 130 },
  { path: '/team', budget: 130 },
  { path: '/privacy', budget: 130 },
  { path: '/services/sermon-transformation', budget: 130 },
  { path: '/services/digital-ministry', budget: 130 },
  { path: '/services/church-website', budget: 130 },
  { path: '/services/community-growth', budget: 130 },
  { path: '/payment', budget: formBudget },
  { path: '/payment-success', budget: 150, noindex: true },
  { path: '/contact', budget: formBudget },
  { path: '/hiring', budget: formBudget },
  { path: '/jobs/video-editor', budget: formBudget },
  { path: '/send-sermon', budget: formBudget, noindex: true },
  { path: '/free-sample', budget: formBudget, noindex: true },
  { path: '/form/contact', budget: 130, noindex: true },
  { path: '/scbcny', budget: 150, noindex: true },
  { path: '/ascent-church', budget: 150, noindex: true },
  { path: '/campion-church', budget: 150, noindex: true },
  { path: '/book-call', budget: 175 },
  { path: '/booking', budget: 175, noindex: true },
];
