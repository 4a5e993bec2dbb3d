// Your name, contact details, logo and colours. docs/owner/content.md goes through them.
// Text goes between straight quotes. With an apostrophe, use double quotes: "St. Mary's Media".

/** A picture in the public folder, such as 'logo.png'. Without one, the logo is an arch. */
export const logo = '';

/** The build says so if text in one of these would be hard to read, and offers the nearest. */
export const colors = {
  /** Behind the header, the footer and the top of each page. */
  dark: '#120f26',
  /** Buttons and coloured words on the dark. */
  highlight: '#f2bb4b',
  /** Small headings and icons on light pages. */
  accent: '#a82a4a',
};

type Brand = {
  name: string;
  email: string;
  /** As it should be shown, with its country code. */
  phone: string;
  whatsapp: string;
  social: { platform: string; url: string }[];
};

/** The defaults are placeholders: `npm run doctor` lists those that remain. */
export const brand: Brand = {
  name: 'Clerestory',
  email: 'hello@example.com',
  phone: '+1 202 555 0142',
  whatsapp: '+1 202 555 0142',
  social: [
    { platform: 'YouTube', url: 'https://www.youtube.com/' },
    { platform: 'Instagram', url: 'https://www.instagram.com/' },
    { platform: 'Facebook', url: 'https://www.facebook.com/' },
    { platform: 'TikTok', url: 'https://www.tiktok.com/' },
  ],
};

const digits = (number: string) => number.replaceAll(/\D/g, '');

export const contactLinks = {
  email: `mailto:${brand.email}`,
  phone: `tel:+${digits(brand.phone)}`,
  whatsapp: `https://wa.me/${digits(brand.whatsapp)}`,
};
