// A script installs the first screen's letters, because a `data:` address in CSS would load after the
// first frame. It then fetches the whole fonts and swaps them in together, for one new layout.
import { scriptData } from './data.ts';

export type FontSubset = { family: string; weight: string; base64: string; wholeFile?: string };

const faces = scriptData<FontSubset[]>().map(({ family, weight, base64, wholeFile }) => {
  const bytes =
    Uint8Array.fromBase64?.(base64) ?? Uint8Array.from(atob(base64), (sign) => sign.charCodeAt(0));
  const subset = new FontFace(family, bytes, { weight });
  document.fonts.add(subset);
  return { subset, whole: new FontFace(family, `url(${wholeFile})`, { weight: '100 900' }) };
});

async function swap() {
  await Promise.allSettled(faces.map(({ whole }) => whole.load()));
  for (const { subset, whole } of faces) {
    document.fonts.delete(subset);
    document.fonts.add(whole);
  }
}

// The whole fonts would hold up the scripts, so they wait until those have come or the page is scrolled.
void new Promise((wanted) => {
  for (const event of ['load', 'scroll']) addEventListener(event, wanted, { once: true });
}).then(swap);
