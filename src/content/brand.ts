type Founder = { name?: string; location?: string; photo?: string };

type Brand = {
  name: string;
  email: string;
  /** As it should be shown, with its country code. */
  phone: string;
  whatsapp: string;
  social: { platform: 'YouTube' | 'Instagram' | 'Facebook' | 'TikTok'; url: string }[];
  /** A founder with no name is introduced by role, and one with no photo by artwork. */
  founders: [Founder, Founder];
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
  founders: [{ location: 'Finland' }, { location: 'Philippines' }],
};

const digits = (number: string) => number.replaceAll(/\D/g, '');

export const contactLinks = {
  email: `mailto:${brand.email}`,
  phone: `tel:+${digits(brand.phone)}`,
  whatsapp: `https://wa.me/${digits(brand.whatsapp)}`,
};
