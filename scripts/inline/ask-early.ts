// Asks for the open times, or for the call behind a link, while the scripts download.
import { tokenIn } from '#domain/booking/call-link.ts';
import { callRequest, slotsRequest } from '#effects/booking-requests.ts';
import { deviceZone } from '#effects/clock.ts';
import { fetchEarly } from '#effects/early-request.ts';
import { hasWebhook } from '#effects/endpoints.ts';
import { scriptData } from './data.ts';

const token = tokenIn(location.hash.slice(1));

if (scriptData() === '/booking') {
  if (token) fetchEarly(...callRequest(token));
} else if (!hasWebhook('book-call')) fetchEarly(...slotsRequest(0));

// A browser loads its calendar data at first use, which holds a slow phone up for a tenth of a
// second. The reply finds it idle.
globalThis.earlyRequest?.response.then(deviceZone, () => {});
