// A deployed function cannot import src/content/brand.ts, so every build copies it here.
export const agency = "Clerestory";
export const phone = "+1 202 555 0142";
export const colors = {
  "night": "#120f26",
  "paper": "#fbf7ef",
  "line": "#e2d7c2",
  "ink": "#1b1733",
  "muted": "#5b5670",
  "gold": "#f2bb4b",
  "ruby": "#a82a4a"
};
