/** Mulberry32: the same seed gives the same throws. */
export function diceFor(seed: number) {
  let state = Math.imul(seed, 0x9e3779b1);
  function next() {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  }
  return {
    chance: (odds: number) => next() < odds,
    pick: <Item>(items: readonly Item[]) => items[Math.floor(next() * items.length)] as Item,
    weighted<Item>(items: [weight: number, item: Item][]) {
      let left = next() * items.reduce((sum, [weight]) => sum + weight, 0);
      return items.find(([weight]) => (left -= weight) < 0)?.[1] as Item;
    },
  };
}

export type Move = [weight: number, act: () => unknown];

export const when = (condition: unknown, weight: number) => (condition ? weight : 0);
