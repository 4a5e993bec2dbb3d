import type { LucideIcon } from 'lucide-react';

type Card = { icon: LucideIcon; title: string; text: string };
export type Figure = { value: string; label: string };
export type Pane = { art: string; kicker: string; title: string; text?: string };
/** Drawn as a row of `panes` small arches, each holding the icon. */
export type TallyPart = Figure & { panes: number; icon: LucideIcon };
export type Action = 'freeSample' | 'bookCall' | 'pricing';

/** The picture in a service's hero, which shows the thing that the service makes. */
export type Illustration =
  | { kind: 'recording'; art: string; label: string; clips: { art: string; label: string }[] }
  | { kind: 'post'; art: string; account: string; caption: string; comment: string; reply: string }
  | { kind: 'website'; art: string; name: string; links: string[]; title: string; action: string }
  | { kind: 'arcade'; art: string };

type Layout =
  | { kind: 'cards'; items: Card[]; columns: 3 | 4; plain?: boolean }
  /** Cards beside the heading. */
  | { kind: 'side cards'; items: Card[]; art: string }
  /** A ruled list beside the heading. */
  | { kind: 'rows'; items: Card[]; art: string }
  | { kind: 'windows'; items: Pane[] }
  | { kind: 'steps'; items: { title: string; text: string }[] }
  | { kind: 'checklist'; items: string[]; art: string; artFirst?: boolean }
  | { kind: 'stat cards'; items: Figure[]; art: string }
  /** In these two, `art` stands in for a blank figure. */
  | { kind: 'figure list'; figure: Figure; art: string; items: string[] }
  | { kind: 'tally'; figure: Figure; art: string; parts: TallyPart[] };

export type Block = Layout & {
  tone?: 'sand' | 'night';
  heading: { eyebrow: string; title: string; lead?: string };
};

/** A service page is its hero, its blocks in order, and a closing call. */
export type Service = {
  name: string;
  hero: { title: string; accent: string; lead: string; note?: string };
  /** Centres the words and puts the illustration below them instead of beside them. */
  wide?: boolean;
  illustration: Illustration;
  /** A row of figures at the foot of a hero that is not `wide`. */
  stats?: Figure[];
  /** The main action first. */
  actions: Action[];
  blocks: Block[];
  closing: { title: string; lead: string; art: string; actions: Action[] };
};
