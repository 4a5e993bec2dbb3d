import { Mail, Phone } from 'lucide-react';
import { brand, contactLinks } from '#content/brand.ts';
import { css } from '#panda/css';
import { link } from '#panda/recipes';

const lines = [
  { icon: Mail, href: contactLinks.email, text: brand.email },
  { icon: Phone, href: contactLinks.phone, text: brand.phone },
];

/** The agency's email and phone, as links. */
export const DirectLines = () => (
  <ul className={css({ display: 'grid', gap: '3', mt: '4' })}>
    {lines.map(({ icon: Icon, href, text }) => (
      <li key={href} className={css({ display: 'flex', alignItems: 'center', gap: '3' })}>
        <Icon size={20} className={css({ color: 'accent' })} />
        <a href={href} className={link()}>
          {text}
        </a>
      </li>
    ))}
  </ul>
);
