import { createServer } from 'node:http';
import ICAL from 'ical.js';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { listen } from '#cli/local/listen.ts';
import { answersOf } from '#server/lead.ts';
import { routes } from '#tests/e2e/routes.ts';
import { remove, startServer, tempFolder, type TestServer } from '#tests/support/server.ts';
import { engines, type Send } from './engines.ts';
import { keys, visitorOf } from './visitor.ts';

const refuser = createServer((_, response) => response.writeHead(403).end());
const { port: proxyPort } = await listen(refuser, 0, '127.0.0.1');
afterAll(() => void refuser.close().closeAllConnections());

const wide = { width: 1280, height: 1000 };

/** Runs in the page. Engines differ on the height of a picture in a grid. */
async function layoutFaults() {
  const faults = document.documentElement.scrollWidth > innerWidth ? ['It scrolls sideways'] : [];
  for (const picture of document.images) {
    if (getComputedStyle(picture).contain.includes('size'))
      faults.push(`WebKit would not crop ${picture.src}, whose size is contained`);
    const next = picture.nextElementSibling;
    const isInFlow = (element) => getComputedStyle(element).position === 'static';
    if (!next?.textContent || !isInFlow(picture) || !isInFlow(next) || !picture.checkVisibility())
      continue;
    picture.loading = 'eager';
    await picture.decode();
    const [one, other] = [picture.getBoundingClientRect(), next.getBoundingClientRect()];
    if (other.width > 0 && one.bottom > other.top + 1 && one.right > other.left + 1)
      faults.push(`${picture.src} lies under "${next.textContent}"`);
  }
  return faults;
}

describe.each(Object.entries(engines))('in %s', (_, start) => {
  const home = tempFolder();
  const stops: (() => unknown)[] = [() => remove(home)];
  let server: TestServer;
  let send: Send;
  let visitor: ReturnType<typeof visitorOf>;

  beforeAll(async () => {
    server = await startServer();
    stops.unshift(server.stop);
    send = await start({ home, proxyPort, atEnd: (stop) => stops.unshift(stop) });
    await send('SetWindowRect', wide);
    visitor = visitorOf(send, server.url);
  });
  afterAll(async () => {
    for (const stop of stops) await stop();
  });

  const stored = async (form: string) =>
    (await server.leads({ form })).map(({ payload }) => answersOf(payload));
  const pastor = { Name: 'Test Pastor', Email: 'pastor@example.org', 'Church or ministry': 'Hope' };

  test('every page comes to life and fits the narrowest window', async () => {
    await send('SetWindowRect', { width: 500, height: 1000 });
    onTestFinished(async () => void (await send('SetWindowRect', wide)));
    for (const { path } of routes) {
      await visitor.open(path);
      expect(await visitor.run(layoutFaults), path).toEqual([]);
    }
  });

  test('the wizard asks for a free sample', async () => {
    await visitor.open('/');
    await visitor.press('Get a Free Sample Edit');
    await visitor.fill(pastor);
    await visitor.press('Next');
    await visitor.fill({ 'Link to your video': 'https://video.example.org/1' });
    await visitor.press('Next');
    await visitor.press('I confirm');
    await visitor.press('Submit Request');
    await expect
      .poll(() => stored('free-sample'))
      .toMatchObject([{ email: pastor.Email, video_url: 'https://video.example.org/1' }]);
  });

  test('a call is booked and moved, and its calendar file follows', async () => {
    /** A week after the first day on offer, which midnight during the test does not take away. */
    async function choose(opener: string, time: string) {
      await visitor.press(opener);
      const isOnADay = () => document.activeElement?.matches('[role=grid] [role=button]');
      await expect.poll(() => visitor.run(isOnADay)).toBe(true);
      await visitor.type(keys.down + keys.enter);
      await visitor.press(time);
    }
    async function calendarEntry() {
      const address = await visitor.run(() => document.querySelector('[download$=".ics"]').href);
      const file = new ICAL.Component(ICAL.parse(await (await fetch(address)).text()));
      const { startDate, sequence } = new ICAL.Event(file.getFirstSubcomponent('vevent'));
      return [startDate.toJSDate().getTime(), sequence];
    }

    await visitor.open('/book-call');
    await choose('Pick a date', '10:00');
    await visitor.fill({
      'Full Name': pastor.Name,
      Email: pastor.Email,
      'Ministry/Organization': 'Hope',
      Goals: 'Reach our town.',
    });
    await visitor.press('Book \\w+day');
    await visitor.sees(/Your call is booked[^]*at 10:00/i);
    const [{ startsAt }] = await stored('book-call');
    await expect.poll(calendarEntry).toEqual([Date.parse(startsAt), 0]);

    await visitor.press('Move or cancel');
    await visitor.press('Move This Call');
    // By its label, which each engine passes on to the button in its own way.
    await choose('Date$', '11:00');
    await visitor.press('Move to ');
    await visitor.sees(/Your call is booked[^]*at 11:00/i);
    const { calls } = await server.owner.call('calls');
    await expect.poll(calendarEntry).toEqual([Date.parse(calls[0].startsAt), 1]);
  });

  test('what is copied can be pasted', async () => {
    await visitor.open('/campion-church');
    await visitor.press('Copy Description');
    await visitor.sees('Copied!');
    await visitor.open('/contact');
    await visitor.press('Message$');
    await visitor.paste();
    await expect
      .poll(() => visitor.run(() => document.activeElement.value))
      .toContain('Sabbath School 9:30 AM\nWorship 10:45 AM');
  });

  test('one film plays at a time', async () => {
    /** The films under way. Each is made to loop, since one that has ended is paused too. */
    const playing = () =>
      visitor.run(() =>
        [...document.querySelectorAll('video')]
          .map((film) => Object.assign(film, { loop: true }))
          .filter((film) => !film.paused && film.currentTime > 0)
          .map((film) => film.ariaLabel),
      );
    await visitor.open('/');
    for (const title of ['Morning Mercies', 'Come and See']) {
      await visitor.press(`Play ${title}`);
      await expect.poll(playing).toEqual([title]);
    }
  });

  test('checkout opens in a new tab, and ends in an active subscription', async () => {
    const tabs = () => send('GetWindowHandles') as Promise<string[]>;
    const [first] = await tabs();
    await visitor.open('/pricing');
    await visitor.press('Start Professional Ministry');
    await visitor.fill(pastor);
    await visitor.press('Continue to Secure Checkout');
    await expect.poll(tabs).toHaveLength(2);
    await send('SwitchToWindow', { handle: (await tabs()).find((tab) => tab !== first) });
    await visitor.sees('Pay $997');
    await visitor.press('Pay ');
    await visitor.sees(/\bActive\b/);
    await expect.poll(() => stored('payment')).toMatchObject([{ event: 'subscription_started' }]);
  });
});
