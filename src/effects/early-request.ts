// An inline script makes a page's first request while the other scripts download. The flow that
// would have made it then takes over its response, once.
declare global {
  var earlyRequest: { key: string; response: Promise<Response> } | undefined;
}

export type RequestArguments = [url: string, init: RequestInit];

const keyOf = (...[url, { body }]: RequestArguments) => `${url} ${body}`;

export function fetchEarly(...request: RequestArguments) {
  const response = fetch(...request);
  // The flow hears of a failure when it takes over.
  response.catch(() => {});
  globalThis.earlyRequest = { key: keyOf(...request), response };
}

export function fetchUnlessEarly(...request: RequestArguments) {
  const early = globalThis.earlyRequest;
  globalThis.earlyRequest = undefined;
  return early?.key === keyOf(...request) ? early.response : fetch(...request);
}
