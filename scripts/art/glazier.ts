import { type Colour, lead, sheets } from './palette.ts';

export type Point = readonly [x: number, y: number];
export type View = readonly [left: number, top: number, width: number, height: number];
/** One colour, or several to choose between pane by pane. */
export type Glass = Colour | readonly Colour[];

/** The point `radius` from the centre, `degrees` clockwise from straight up. */
export function polar(radius: number, degrees: number, [x, y]: Point = [0, 0]): Point {
  const angle = (degrees * Math.PI) / 180;
  return [x + radius * Math.sin(angle), y - radius * Math.cos(angle)];
}

/** Path data with its numbers and points rounded, which halves the size of a file. */
export function path(text: TemplateStringsArray, ...values: (number | Point)[]) {
  const rounded = values.map((value) => [value].flat().map(Math.round).join(' '));
  return String.raw(text, ...rounded);
}

export const times = (count: number, draw: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => draw(index)).join('');

export const place = ([x, y]: Point, degrees: number, drawing: string, scale = 1) =>
  `<g transform="${path`translate(${x} ${y})rotate(${degrees})`}scale(${scale})" stroke-width="${(4 / scale).toFixed(1)}">${drawing}</g>`;

/** Draws the right half and its mirror image. Each is drawn apart, so that their shades differ. */
export const mirrored = (draw: () => string) => `<g transform="scale(-1 1)">${draw()}</g>${draw()}`;

/** A came is the lead strip between panes. This draws one as a line with no fill. */
export const came = (outline: string, width = 4) =>
  `<path d="${outline}" fill="none" stroke-width="${width}"/>`;

/** Joins plain panes that do not overlap into one path a colour, since each element slows a page. */
export function tiled(quarries: string) {
  const outlines = new Map<string, string>();
  for (const [, outline, hex = ''] of quarries.matchAll(/d="([^"]+)" fill="([^"]+)"/g)) {
    outlines.set(hex, (outlines.get(hex) ?? '') + outline);
  }
  return [...outlines].map(([hex, outline]) => `<path d="${outline}" fill="${hex}"/>`).join('');
}

function shade(hex: string, toward: number, amount: number) {
  const channels = [1, 3, 5].map((at) => Number.parseInt(hex.slice(at, at + 2), 16));
  const mixed = channels.map((value) => Math.round(value + (toward - value) * amount));
  return `#${mixed.map((value) => value.toString(16).padStart(2, '0')).join('')}`;
}

/** The drawing functions for one window. A seed makes its random choice of shades repeatable. */
export function createGlazier(view: View, seed: number) {
  const used = new Map<string, string>();
  let clips = 0;
  let state = seed;

  const random = () => (state = (state * 16807) % 2147483647) / 2147483647;
  const pick = <Item>(items: readonly Item[]) => items[Math.floor(random() * items.length)] as Item;

  const sheet = (glass: Glass) => pick(sheets[pick([glass].flat())]);

  function fill(glass: Glass) {
    const hex = sheet(glass);
    if (!used.has(hex)) used.set(hex, `g${used.size}`);
    return `fill="url(#${used.get(hex)})"`;
  }

  const pane = (outline: string, glass: Glass) => `<path d="${outline}" ${fill(glass)}/>`;

  const disc = ([x, y]: Point, radius: number, glass: Glass) =>
    `<circle ${path`cx="${x}" cy="${y}" r="${radius}"`} ${fill(glass)}/>`;

  /** A quarry is a background pane of one flat colour. It is left out if it lies outside the view. */
  function quarry(corners: Point[], outline: string, glass: Glass) {
    const [left, top, width, height] = view;
    const drawn = `<path d="${outline}" fill="${sheet(glass)}"/>`;
    const margin = 12;
    const unseen =
      corners.every(([x]) => x < left - margin) ||
      corners.every(([x]) => x > left + width + margin) ||
      corners.every(([, y]) => y < top - margin) ||
      corners.every(([, y]) => y > top + height + margin);
    return unseen ? '' : drawn;
  }

  /** Fills an outline with smaller panes, and draws a thicker border so that it stands out. */
  function inlay(outline: string, panes: string) {
    const id = `c${clips++}`;
    return `<clipPath id="${id}"><path d="${outline}"/></clipPath><g clip-path="url(#${id})">${panes}</g>${came(outline, 6)}`;
  }

  /** Keeps figures far to the side only in a wide window, since the others cannot show them. */
  const inWings = (figures: string) => (view[2] > view[3] ? figures : '');

  /** Defines a gradient for each shade in use, darker at the edge so that a pane looks like glass. */
  const gradients = (panes: string) =>
    [...used]
      .filter(([, id]) => panes.includes(`#${id})`))
      .map(
        ([hex, id]) =>
          `<radialGradient id="${id}" cx=".42" cy=".38" r=".8"><stop stop-color="${shade(hex, 255, 0.1)}"/><stop offset=".5" stop-color="${hex}"/><stop offset="1" stop-color="${shade(hex, 18, 0.2)}"/></radialGradient>`,
      )
      .join('');

  const leaded = (panes: string) =>
    `<g stroke="${lead}" stroke-width="4" stroke-linejoin="round" stroke-linecap="round">${panes}</g>`;

  return { view, random, pane, disc, quarry, inlay, inWings, gradients, leaded };
}

export type Glazier = ReturnType<typeof createGlazier>;
