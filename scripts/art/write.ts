// Writes every stained-glass window to public/art, where `art()` points.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { art, moods, type Scene, scenes, shapes } from '#content/art.ts';
import { drawWindow } from './window.ts';

const inPublic = (address: string) => new URL(`../../public${address}`, import.meta.url);

rmSync(inPublic('/art'), { recursive: true, force: true });
mkdirSync(inPublic('/art'), { recursive: true });
for (const scene of Object.keys(scenes) as Scene[]) {
  for (const shape of shapes) {
    for (const mood of moods) {
      writeFileSync(inPublic(art(scene, shape, mood)), drawWindow(scene, shape, mood));
    }
  }
}
