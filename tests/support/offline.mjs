// Keeps a build on this machine. With OUTSIDE_STAND_IN, that server answers for every other host.
const { fetch } = globalThis;

globalThis.fetch = (address, options) => {
  const url = new URL(address.url ?? address);
  if (url.protocol === 'data:' || /^(127\.0\.0\.1|localhost)$/.test(url.hostname))
    return fetch(address, options);
  const standIn = process.env.OUTSIDE_STAND_IN;
  return standIn
    ? fetch(`${standIn}/${url.host}${url.pathname}${url.search}`, options)
    : Promise.reject(new TypeError('fetch failed'));
};
