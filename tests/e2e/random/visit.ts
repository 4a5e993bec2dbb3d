// One visit: which step comes next, and how the visit is brought to an end.
import { outboxCopy } from '#content/outbox.ts';
import { aroundCall, floodInbox, loseSlot, ownCalls } from './call-steps.ts';
import { when, type Move } from './dice.ts';
import * as form from './form-steps.ts';
import { formNames, forms, type FormName } from './forms.ts';
import { changeWeather, release, setOutage, setWeather, sleep, wait } from './line-steps.ts';
import { must } from './must.ts';
import { checkStory } from './story-rules.ts';
import { DAY, DRAFT_LIFE, ENDING_MS, HOUR, MINUTE, OUTBOX_LIFE } from './time.ts';
import type { Visitor } from './visitor.ts';

const MOST_TABS = 3;

/** A call has the longest story, so it gets more visits and more moves. */
const goals: FormName[] = ['book-call', ...formNames, 'book-call'];
const movesFor = (goal: FormName) => (goal === 'book-call' ? 14 : 10);

function onPayPage(visitor: Visitor): Move[] {
  const { tab } = visitor;
  const [pay] = form.offered(visitor, /^Pay /);
  return [
    [when(pay, 25), () => visitor.pay(pay)],
    [when(tab.screen.controls.includes('Cancel'), 6), () => visitor.tap('Cancel')],
    [4, () => form.goBack(visitor)],
  ];
}

/** Each of these keeps a confirmation from going out at once. */
const spoilEmail = (visitor: Visitor, address: string) =>
  visitor.dice.weighted([
    [12, () => {}],
    [
      1,
      () =>
        visitor.step('The browser fills in the hidden field', () =>
          visitor.page.evaluate(() => walk.autofill()),
        ),
    ],
    [when(!visitor.memory.wasFlooded, 1), () => floodInbox(visitor, address)],
    [2, () => setOutage(visitor, true)],
  ])();

function onSite(visitor: Visitor, goal: FormName): Move[] {
  const { dice, site, tab, tabs } = visitor;
  const { form: shown, dialog, controls } = tab.screen;
  const { tryNow, email, discard, undo } = outboxCopy;
  const outboxButtons = [tryNow, email, discard, undo].filter((words) => controls.includes(words));
  const sending = Object.keys(tab.open).length > 0;
  const booking = shown?.name === 'book-call' && !shown.busy;
  // A day later, the chosen date may be too soon for anyone.
  const isEarly = !visitor.memory.hasSlept;
  // The moments after a send, or after its failure, are where the faults are.
  const stir = sending || tab.drafts[goal]?.wasSent ? 3 : 1;

  async function getOn() {
    let ready;
    for (let turn = 0; turn < 8 && !ready && visitor.tab.screen.place === 'site'; turn++) {
      ready = await form.advance(visitor, goal);
      if (!ready && dice.chance(0.12)) return;
    }
    if (!ready) return;
    if (!ready.busy && goal === 'book-call') await spoilEmail(visitor, ready.values.email);
    if (!ready.busy)
      changeWeather(visitor, tab.drafts[goal]?.wasSent || goal === 'book-call' ? 0.5 : 0.1);
    if (goal === 'book-call' && dice.chance(0.15)) setWeather(visitor, 'loses');
    await form.submit(visitor, ready);
  }

  /** The call stands, though this form has not heard so. */
  const isUnheard =
    shown?.name === 'book-call' &&
    ownCalls(visitor).some(({ email }) => email === shown.values.email);
  async function correct() {
    if (shown.busy) await wait(visitor, 5);
    const { form: waiting } = visitor.tab.screen;
    if (!waiting) return;
    await form.retype(visitor, waiting);
    changeWeather(visitor, 0.8);
    await form.submit(visitor, visitor.tab.screen.form ?? waiting);
  }

  return [
    [when(isUnheard, site.office.records.history.length > 1 ? 40 : 8), correct],
    [sending || tab.screen.card ? 3 : 14, getOn],
    [when(shown, 1), () => form.submit(visitor, shown)],
    [when(shown, 1.5 * stir), () => form.retype(visitor, shown)],
    [when(booking, stir), () => form.chooseTime(visitor)],
    [when(booking, 0.5), () => form.chooseDate(visitor)],
    [
      when(booking && shown.values.date && shown.values.selectedTimeFinnish && isEarly, 2),
      () => loseSlot(visitor, shown.values),
    ],
    [when(controls.includes('Previous'), 1), () => form.tapHurriedly(visitor, 'Previous')],
    [when(dialog, stir), () => form.closeDialog(visitor)],
    [when(!dialog, stir), () => form.follow(visitor, dice.pick(['/contact', '/pricing', '/team']))],
    [0.7 * stir, () => form.goBack(visitor)],
    [0.8 * stir, visitor.reload],
    [
      0.7 * stir,
      () => visitor.step('Leaves for another site', () => visitor.phone.leave(visitor.page)),
    ],
    [when(tabs.size < 2, 0.8 * stir), visitor.copyTab],
    [when(outboxButtons.length, 12), () => form.tapHurriedly(visitor, dice.pick(outboxButtons))],
  ];
}

function passTime(visitor: Visitor) {
  const { dice, site } = visitor;
  const toReminder = (ownCalls(visitor).at(-1)?.startsAt ?? 0) - DAY + HOUR - site.office.now;
  return dice.weighted([
    [3, () => sleep(visitor, 'Two hours pass', DRAFT_LIFE + MINUTE)],
    [
      when(toReminder > DRAFT_LIFE, 5),
      () => sleep(visitor, 'The time of the reminder passes', toReminder),
    ],
    [2, () => sleep(visitor, 'Seven days pass', OUTBOX_LIFE + HOUR)],
  ])();
}

const killBrowser = (visitor: Visitor) =>
  visitor.step('The browser is killed', async () => {
    for (const page of visitor.tabs.keys()) await visitor.phone.kill(page);
  });

async function comeBackLater(visitor: Visitor, goal: FormName) {
  const { dice } = visitor;
  await killBrowser(visitor);
  if (dice.chance(0.35)) await passTime(visitor);
  changeWeather(visitor, 0.7);
  const path = dice.pick([forms[goal].places[0][0], '/team']);
  await visitor.openTab(`Comes back to ${path}`, path);
}

function anywhere(visitor: Visitor, goal: FormName): Move[] {
  const { dice, site, tab, tabs, page, outbox } = visitor;
  const others = [...tabs.keys()].filter((other) => other !== page);
  // A tab that waits for checkout closes with its opener.
  const lasting = others.filter((other) => tabs.get(other)?.screen.place !== 'blank');
  const isAway = tab.screen.place !== 'site';
  const payPage = others.some((other) => tabs.get(other)?.screen.place === 'stripe');
  const waits = Object.keys(tab.open).length + outbox.length > 0;
  return [
    [waits ? 10 : 1, () => wait(visitor, dice.pick([2, 5, 8, 16, 35]))],
    [waits ? 5 : 0.7, () => comeBackLater(visitor, goal)],
    [ownCalls(visitor).length > 0 ? 2.5 : 1.2, () => passTime(visitor)],
    [site.office.isDown ? 1.5 : 0.3, () => setOutage(visitor, !site.office.isDown)],
    [when(site.network.weather !== 'fine', 3), () => changeWeather(visitor, 0.7)],
    [
      when(site.network.held.length, 6),
      () => release(visitor, tab.screen.form?.busy && dice.chance(0.5)),
    ],
    [when(others.length, payPage || isAway ? 14 : 6), () => visitor.turnTo(dice.pick(others))],
    [
      when(lasting.length, tabs.size > MOST_TABS ? 20 : 0.7),
      () => visitor.step('Closes the tab', () => page.close()),
    ],
    [
      when(lasting.length && waits, 2),
      () => visitor.step('The tab is killed', () => visitor.phone.kill(page)),
    ],
  ];
}

/** With the network mended and time to spare, nothing may be left waiting. */
async function settle(visitor: Visitor) {
  const waits = () =>
    [...visitor.tabs.values()].some(
      ({ open, screen }) =>
        screen.place === 'site' && Object.keys(open).length + visitor.outbox.length > 0,
    );
  for (let waited = 0; waited <= ENDING_MS && waits(); waited += 14_000) await wait(visitor, 14);
  must(!waits(), 'ending', 'the outbox still holds a request a minute after the network mended');
}

async function finish(visitor: Visitor) {
  const { site, tabs, memory } = visitor;
  setWeather(visitor, 'fine');
  setOutage(visitor, false);
  const late = site.network.held.splice(0).reverse();
  if (late.length > 0) {
    await visitor.step('All that was held up arrives, newest first', async () => {
      for (const held of late) await visitor.phone.release(held);
    });
  }
  const isLeft = ({ open, screen }) => screen.place !== 'site' && Object.keys(open).length > 0;
  if (![...tabs.values()].some(isLeft)) await settle(visitor);
  for (const [page, { screen }] of tabs) if (screen.card) await visitor.turnTo(page);
  if ([...tabs.values()].some(isLeft) || memory.orphans.length + visitor.outbox.length > 0) {
    await killBrowser(visitor);
    await visitor.openTab('Comes back to /team', '/team');
    await settle(visitor);
  }
  const { now } = site.office;
  await site.office.pass(30 * DAY);
  checkStory({ ...visitor.factsNow(), now });
}

export async function makeVisit(visitor: Visitor, seed: number) {
  const { dice } = visitor;
  let goal = goals[seed % goals.length];
  await visitor.arrive(dice.pick(forms[goal].places)[0], dice.chance(0.75));
  for (let moves = movesFor(goal); moves > 0; moves--) {
    if (dice.chance(0.04)) goal = dice.pick(formNames);
    const here = {
      site: () => onSite(visitor, goal),
      stripe: () => onPayPage(visitor),
      elsewhere: (): Move[] => [[40, () => form.goBack(visitor)]],
    }[visitor.tab.screen.place];
    await dice.weighted([
      ...(here?.() ?? []),
      ...aroundCall(visitor),
      ...anywhere(visitor, goal),
    ])();
  }
  await finish(visitor);
}
