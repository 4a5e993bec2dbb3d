export const addOns = [
  {
    title: 'Website Design & Development',
    price: 2999,
    description:
      'A new site, from the first sketch to launch day, with your service times, sermon library and giving page in place.',
  },
  {
    title: 'Brand Identity Package',
    price: 1499,
    description: 'A logo, colors and type that match from the road sign to the bulletin.',
  },
  {
    title: 'Motion Graphics Package',
    price: 200,
    description: 'An animated opener, name captions and a countdown for your screens.',
  },
  {
    title: 'Livestream Setup & Support',
    price: 599,
    description: 'We set up your stream by video call and teach your volunteers to run it.',
  },
  {
    title: 'SEO Optimization Package',
    price: 899,
    description: 'Your pages and map listing, tuned for the search “church near me”.',
  },
];
