// What happens to a call once it is booked: by its link, by the owner, and by other people.
import { DateTime } from 'luxon';
import { manageCopy } from '#content/manage-call.ts';
import { bookingSettings } from '#domain/booking-settings.ts';
import { payloads } from '../../support/payloads.ts';
import { when, type Move } from './dice.ts';
import { changeWeather } from './line-steps.ts';
import { chooseDate, chooseTime, offered, tapHurriedly } from './form-steps.ts';
import type { Answers } from './memory.ts';
import type { Call } from './records.ts';
import { callsOf } from './stored.ts';
import { DAY, HOUR, inWords, ZONE } from './time.ts';
import type { Visitor } from './visitor.ts';

export const ownCalls = ({ site, memory }: Visitor) =>
  memory.people
    .flatMap((person) => callsOf(site.office.records.calls, person))
    .filter(({ status, startsAt }) => status === 'booked' && startsAt > site.office.now);

export function loseSlot(visitor: Visitor, { date, selectedTimeFinnish }: Answers) {
  const { office } = visitor.site;
  const day = DateTime.fromFormat(date, 'DDDD', { locale: 'en-US' });
  return visitor.step(`Someone else asks for ${selectedTimeFinnish}`, () =>
    office.post('intake/book-call', {
      ...payloads['book-call'],
      selectedDate: day.toISODate(),
      selectedTimeFinnish,
      timezone: ZONE,
    }),
  );
}

/** A `+tag` spells the same inbox, so these use up its cap, or all but one email of it. */
export function floodInbox(visitor: Visitor, address: string) {
  const count = visitor.dice.pick([4, 5]);
  const sample = payloads['free-sample'];
  const client_info = { ...sample.client_info, email: address.replace('@', '+stranger@') };
  visitor.memory.wasFlooded = true;
  return visitor.step(`A stranger asks for ${count} samples for that inbox`, async () => {
    for (let sent = 0; sent < count; sent++)
      await visitor.site.office.post('intake/free-sample', { ...sample, client_info });
  });
}

async function move(visitor: Visitor) {
  const has = (pattern: RegExp) => offered(visitor, pattern)[0];
  if (visitor.tab.screen.controls.includes(manageCopy.move))
    await tapHurriedly(visitor, manageCopy.move);
  if (!has(/^Move to /) || visitor.dice.chance(0.3)) await chooseDate(visitor);
  await chooseTime(visitor);
  changeWeather(visitor, 0.6);
  if (has(/^Move to /)) await tapHurriedly(visitor, has(/^Move to /));
}

async function cancel(visitor: Visitor) {
  for (const button of [manageCopy.cancel, manageCopy.question.yes]) {
    if (button === manageCopy.question.yes) changeWeather(visitor, 0.6);
    if (visitor.tab.screen.controls.includes(button)) await tapHurriedly(visitor, button);
  }
}

function behindLink(visitor: Visitor): Move[] {
  const has = (...buttons: string[]) =>
    buttons.find((one) => visitor.tab.screen.controls.includes(one));
  const { picker, question } = manageCopy;
  const keep = has(picker.keep, manageCopy.keep, manageCopy.tryAgain);
  const canMove = has(manageCopy.move) ?? (has(picker.keep) && !has(picker.sending));
  return [
    [when(canMove, 22), () => move(visitor)],
    [when(has(manageCopy.cancel, question.yes), 5), () => cancel(visitor)],
    [when(keep, 3), () => tapHurriedly(visitor, keep)],
  ];
}

function byOwner(visitor: Visitor, { id, email, startsAt }: Call): Move[] {
  const { office } = visitor.site;
  const ask = (words: string, path: string, body: object) =>
    visitor.step(`The owner ${words}`, () => office.post(`owner/${path}`, body));
  function moveIt() {
    const to = startsAt + visitor.dice.pick([HOUR, 3 * HOUR, DAY]);
    const typed = DateTime.fromMillis(to, { zone: bookingSettings.zone }).toFormat(
      'yyyy-MM-dd HH:mm',
    );
    return ask(`moves the call to ${inWords(to)}`, 'calls/move', { id, to: typed });
  }
  return [
    [visitor.tab.drafts['book-call']?.wasSent || office.isDown ? 12 : 3, moveIt],
    [0.7, () => ask('cancels the call', 'calls/cancel', { id })],
    [1.2, () => ask('erases the visitor', 'erase', { email })],
  ];
}

export function aroundCall(visitor: Visitor): Move[] {
  const { dice, site, tab, memory } = visitor;
  const call = ownCalls(visitor).at(-1);
  const links = site.office.records.letters.filter(
    ({ to, link }) => link && memory.people.some(({ mark }) => to.includes(mark)),
  );
  const [onPage] = offered(visitor, /^link \/booking#/);
  const isThere = [...visitor.tabs.values()].some(({ screen }) => screen.path === '/booking');

  function openLink() {
    const letter = dice.chance(0.7) ? links.at(-1) : dice.pick(links);
    return visitor.openTab(`Opens the link in email ${links.indexOf(letter) + 1}`, letter.link);
  }
  return [
    [when(links.length && visitor.tabs.size < 3, isThere ? 1 : 14), openLink],
    [when(onPage, 4), () => visitor.tap(onPage, { words: "Follows the call's link" })],
    ...(tab.screen.path === '/booking' ? behindLink(visitor) : []),
    ...(call ? byOwner(visitor, call) : []),
    [when(call && !memory.wasFlooded, 2), () => floodInbox(visitor, call.email)],
  ];
}
