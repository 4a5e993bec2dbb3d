// What the network, the mail server and the clock do to a visit.
import { weathers, type Weather } from './network.ts';
import { BLINK_MS, type Visitor } from './visitor.ts';

export function setWeather({ site, steps }: Visitor, weather: Weather) {
  if (weather !== site.network.weather) steps.push(`The network now ${weathers[weather]}`);
  site.network.weather = weather;
}

export const changeWeather = (visitor: Visitor, fine: number) =>
  setWeather(
    visitor,
    visitor.dice.chance(fine) ? 'fine' : visitor.dice.pick(Object.keys(weathers) as Weather[]),
  );

export function setOutage({ site: { office }, steps }: Visitor, isDown: boolean) {
  if (isDown !== office.isDown)
    steps.push(`The mail server and the automation ${isDown ? 'go down' : 'are back'}`);
  office.isDown = isDown;
  office.records.hadOutage ||= isDown;
}

export const wait = (visitor: Visitor, seconds: number) =>
  visitor.step(`Waits ${seconds} s`, undefined, seconds * 1000);

/** No request is held up for hours, and no outage lasts so long. */
export function sleep(visitor: Visitor, words: string, ms: number) {
  visitor.site.network.held.length = 0;
  setOutage(visitor, false);
  visitor.memory.hasSlept = true;
  return visitor.sleep(words, ms);
}

export async function release(visitor: Visitor, tapsAgain = false) {
  const { network } = visitor.site;
  const held = visitor.dice.pick(network.held.toSorted((a, b) => a.what.localeCompare(b.what)));
  network.held.splice(network.held.indexOf(held), 1);
  const arrive = () => visitor.phone.release(held);
  await visitor.step(`A late ${held.what} arrives`, arrive, tapsAgain ? BLINK_MS : undefined);
  if (tapsAgain) await visitor.tapAgain();
}
