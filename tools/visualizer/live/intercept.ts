import { setupWorker } from 'msw/browser';
import { answers } from '#mocks/answers.ts';
import { createHandlers } from '#mocks/handlers.ts';
import { readFaults } from './faults.ts';

const answerFor = {
  'answers 500': answers.serverError,
  hangs: answers.hang,
  drops: answers.drop,
};

const worker = setupWorker(
  ...createHandlers((endpoint) => {
    const fault = readFaults()[endpoint];
    return fault && answerFor[fault]();
  }),
);

// msw switches itself off on `beforeunload`, but the site's prompt lets a visitor stay after that.
const listen = window.addEventListener;
window.addEventListener = (...[type, ...rest]: Parameters<typeof listen>) =>
  listen(type === 'beforeunload' ? 'pagehide' : type, ...rest);
try {
  await worker.start({ quiet: true, onUnhandledRequest: 'bypass' });
} finally {
  window.addEventListener = listen;
}
