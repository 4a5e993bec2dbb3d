import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Host } from '#effects/players/address.ts';

const playerJs = readFileSync(createRequire(import.meta.url).resolve('player.js'), 'utf8');

// Each defines `announceReady` and `announcePlay`, and calls `pause` on its host's command alone.
const protocols: Record<Host, string> = {
  bunny: `${playerJs};
    const receiver = new playerjs.Receiver();
    receiver.on('pause', pause);
    const announceReady = () => receiver.ready();
    const announcePlay = () => receiver.emit('play');`,

  youtube: `
    const send = (message) => parent.postMessage(JSON.stringify(message), query.get('origin'));
    let subscribed = false;
    addEventListener('message', ({ data }) => {
      const { channel, event, func, args } = JSON.parse(data);
      if (!ready || channel !== 'widget' || query.get('enablejsapi') !== '1') return;
      if (event === 'listening') for (const event of ['initialDelivery', 'onReady']) send({ event });
      if (func === 'addEventListener' && args[0] === 'onStateChange') subscribed = true;
      if (func === 'pauseVideo') pause();
    });
    const announceReady = () => {};
    function announcePlay() {
      send({ event: 'infoDelivery', info: { playerState: 1 } });
      if (subscribed) send({ event: 'onStateChange', info: 1 });
    }`,

  vimeo: `
    const send = (message) => parent.postMessage(message, '*');
    let subscribed = false;
    addEventListener('message', ({ data: { method, value } }) => {
      if (!ready) return;
      if (method === 'ping') send(JSON.stringify({ method }));
      if (method === 'addEventListener' && value === 'play') subscribed = true;
      if (method === 'pause') pause();
    });
    const announceReady = () => send({ event: 'ready' });
    const announcePlay = () => subscribed && send({ event: 'play', data: {} });`,
};

/**
 * A page that speaks one host's wire format, for a test to serve at that host's address.
 * It shows its state, and has buttons to finish loading (when `slow`) and to play.
 */
export const standInPlayer = (host: Host, { slow = false } = {}) => `<!doctype html>
  <body style="background: white">
  <output>loading</output>
  <button onclick="becomeReady()">Finish loading</button>
  <button onclick="play()">Play</button>
  <script>
    const query = new URLSearchParams(location.search);
    const show = (state) => (document.querySelector('output').textContent = state);
    const pause = () => show('paused');
    let ready = false;
    ${protocols[host]}
    function play() {
      show('playing');
      announcePlay();
    }
    function becomeReady() {
      ready = true;
      announceReady();
      if (['1', 'true'].includes(query.get('autoplay'))) play();
    }
    ${slow ? '' : 'becomeReady();'}
  </script>`;
