import { own } from '#generated/agency/brand.ts';

const phone = own.phone ?? '+1 202 555 0142';

/** The defaults are placeholders: `npm run doctor` lists those that remain. */
export const brand = {
  name: 'Clerestory',
  email: 'hello@example.com',
  phone,
  whatsapp: phone,
  social: [
    { platform: 'YouTube', url: 'https://www.youtube.com/' },
    { platform: 'Instagram', url: 'https://www.instagram.com/' },
    { platform: 'Facebook', url: 'https://www.facebook.com/' },
    { platform: 'TikTok', url: 'https://www.tiktok.com/' },
  ],
  ...own,
};

const digits = (number: string) => number.replaceAll(/\D/g, '');

export const contactLinks = {
  email: `mailto:${brand.email}`,
  phone: `tel:+${digits(brand.phone)}`,
  whatsapp: `https://wa.me/${digits(brand.whatsapp)}`,
};
