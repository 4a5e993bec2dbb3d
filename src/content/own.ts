// What agency/ may replace. The build merges it with defaults/, and writes each part to
// .generated/agency/ as a module of its own, so that a page loads only the parts that it shows.
import type { claims } from './defaults/claims.ts';
import type { Playable } from './videos/entry.ts';

export type Founder = {
  name?: string;
  role?: string;
  location?: string;
  photo?: string;
  description?: string;
  mission?: string;
  specialties?: string[];
};

export type Position = {
  title: string;
  type: 'Full-time' | 'Part-time';
  /** Google lists a remote job only in the countries that it names. */
  countries: string[];
  description: string;
  requirements: string[];
  /** The day that the opening was last confirmed, which search engines ask for. */
  posted: string;
};

export type Testimonial = { quote: string; name: string; church?: string; photo?: string };

export type Category = {
  title: string;
  description?: string;
  videos: (Playable & { description?: string })[];
};

export type Terms = { title?: string; html: string; headings: { id: string; title: string }[] };

export type Own = {
  brand: {
    name: string;
    email: string;
    phone: string;
    whatsapp: string;
    social: { platform: string; url: string }[];
    legalName?: string;
    address?: string;
    hasTerms?: boolean;
  };
  colors: { dark?: string; highlight?: string; accent?: string };
  /** The attributes of the logo's `img`. */
  logo: { src: string; width: number; height: number; alt: string };
  claims: typeof claims;
  plan: string[] | undefined;
  'add-ons': { title: string; price: number; description?: string }[];
  questions: { title: string; text: string }[];
  positions: Position[];
  team: Founder[];
  testimonials: Testimonial[];
  'home-videos': Playable[];
  portfolio: Category[];
  terms: Terms | undefined;
  /** From an old address to its page. */
  redirects: Record<string, string>;
};
