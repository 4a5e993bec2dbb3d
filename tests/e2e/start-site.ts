import { startServer } from '../support/server.ts';

/** One real `clerestory serve` on the built site for the whole run. Workers find it by these names. */
export default async function startSite() {
  const server = await startServer({
    settings: {
      PORT: process.env.E2E_PORT ?? '0',
      RATE_LIMIT: '100000',
      MAIL_DAILY_LIMIT: '100000',
    },
  });
  process.env.E2E_URL = server.url;
  process.env.E2E_DATA_DIR = server.dataDir;
  return server.stop;
}
