import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { getRequestListener } from '@hono/node-server';
import { SMTPServer } from 'smtp-server';
import type { Database } from '#server/database.ts';
import type { Settings } from '#server/settings.ts';
import { listen } from '#cli/local/listen.ts';
import { inbox, type Caught } from './mail-inbox.ts';

const keptMessages = 200;
const loopback = '127.0.0.1';

/** A mail server on this machine that passes nothing on, and a page on which to read what it got. */
export async function startMailCatcher(database: Database, own: Settings) {
  const caught: Caught = new Map();
  const smtp = new SMTPServer({
    disabledCommands: ['AUTH', 'STARTTLS'],
    disableReverseLookup: true,
    onData(stream, _, done) {
      buffer(stream).then((message) => {
        const [, id = ''] = /^Message-ID:\s+<([\w-]+)@/im.exec(message.toString()) ?? [];
        caught.set(id, message);
        const [oldest = ''] = caught.keys();
        if (caught.size > keptMessages) caught.delete(oldest);
        done();
      }, done);
    },
  });
  // A sender that hangs up is reported as an error, and the queue tries its message again.
  smtp.on('error', () => {});
  const web = createServer(getRequestListener(inbox(caught, database).fetch));
  const { port } = await listen(smtp.server, 0, loopback);
  return {
    url: (await listen(web, 0, loopback)).url,
    settings: {
      SMTP_URL: `smtp://${loopback}:${port}`,
      MAIL_FROM: own.MAIL_FROM ?? { name: '', address: 'site@example.com' },
      OWNER_EMAIL: own.OWNER_EMAIL ?? [{ name: '', address: 'owner@example.com' }],
    },
  };
}
