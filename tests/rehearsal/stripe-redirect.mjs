// No setting of the product leads to another Stripe, so its requests are turned aside here.
import process from 'node:process';

const { fetch } = globalThis;
globalThis.fetch = (address, init) => {
  const [, path] = /^https:\/\/api\.stripe\.com(?::443)?(\/.*)/.exec(address) ?? [];
  return fetch(path ? process.env.STRIPE_STAND_IN + path : address, init);
};
