import { own } from '#generated/agency/colors.ts';

/** The colours that the site was drawn in. */
export const originalColors = {
  /** Behind the header, the footer and the top of each page. */
  dark: '#120f26',
  /** Buttons and coloured words on the dark. */
  highlight: '#f2bb4b',
  /** Small headings and icons on light pages. */
  accent: '#a82a4a',
};

export const colors = { ...originalColors, ...own };
