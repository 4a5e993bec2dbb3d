// The site's half of live mode. The client entry loads it in development, before any actor starts.
import { actorOptions } from '#machines/parts/actor-options.ts';
import { recorder, withStep } from '#tools/visualizer/model/record.ts';
import { toJson } from '#tools/visualizer/model/step.ts';
import { listen, post, type Tab } from './channel.ts';
import { faultsKey, readFaults } from './faults.ts';

const MAX_STEPS = 500;

const tab: Tab = { id: Math.random().toString(36).slice(2, 6), actors: [], faults: {} };

/** A page that is leaving still aborts its requests, and a report of that would revive its tab. */
let hasLeft = false;

function report() {
  if (!hasLeft) post({ type: 'report', tab });
}

actorOptions.inspect = recorder((step, { sessionId, logic }, hasEnded) => {
  const id = `${tab.id}:${sessionId}`;
  let actor = tab.actors.find((known) => known.id === id);
  if (!actor) {
    const path = location.pathname;
    actor = { id, machineId: logic.id, path, steps: [], count: 0, movedAt: 0, hasEnded };
    tab.actors.push(actor);
  }
  actor.steps = withStep(actor.steps, JSON.parse(toJson(step))).slice(-MAX_STEPS);
  if (actor.count === 0 || step.taken.length > 0)
    actor.movedAt = performance.timeOrigin + performance.now();
  actor.count += 1;
  actor.hasEnded = hasEnded;
  report();
});

/** Faults outlive the visualizer, so the site says when one is on. A style survives React's render. */
const reminder = new CSSStyleSheet();
document.adoptedStyleSheets.push(reminder);

async function applyFaults() {
  // Until a fault is wanted, development runs with no service worker.
  if (Object.keys(readFaults()).length > 0) await import('./intercept.ts');
  tab.faults = readFaults();
  const text = Object.entries(tab.faults).map((fault) => fault.join(' '));
  reminder.replaceSync(`html::after {
    content: ${text.length > 0 ? JSON.stringify(`Faults on: ${text.join(', ')}`) : 'none'};
    position: fixed; inset: auto auto 0 0; z-index: 100; padding: 2px 10px; pointer-events: none;
    background: var(--colors-error); color: white; font-size: 13px;
  }`);
  report();
}

listen(({ type }) => type === 'who is there' && report());
addEventListener('pageshow', () => {
  hasLeft = false;
  report();
});
addEventListener('pagehide', () => {
  hasLeft = true;
  post({ type: 'closed', id: tab.id });
});
addEventListener('storage', ({ key }) => [faultsKey, null].includes(key) && void applyFaults());
// The site asks for these, since Vite's own reloads and overlays would reach the visualizer too.
import.meta.hot?.on('showcases:changed', () => location.reload());
import.meta.hot?.send('showcases:errors', location.pathname);
await applyFaults().catch((error) => console.error('Faults could not be applied.', error));
