import { own as brand } from '#generated/agency/brand.ts';

export { brand };

const digits = (number: string) => number.replaceAll(/\D/g, '');

export const contactLinks = {
  email: `mailto:${brand.email}`,
  phone: `tel:+${digits(brand.phone)}`,
  whatsapp: `https://wa.me/${digits(brand.whatsapp)}`,
};
