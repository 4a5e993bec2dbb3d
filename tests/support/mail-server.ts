import type { Socket } from 'node:net';
import { buffer } from 'node:stream/consumers';
import PostalMime, { type Email } from 'postal-mime';
import { SMTPServer, type SMTPServerOptions } from 'smtp-server';
import { listen } from '#cli/local/listen.ts';

export type Message = Email & { recipients: string[]; invitation?: string };

/** A stand-in for the owner's mail provider. Replace `answer` to make it refuse or hang, or to `cut` the connection once it has taken a message. */
export async function startMailServer(options: SMTPServerOptions = {}) {
  const accepted: Message[] = [];
  const refused: Message[] = [];
  const sockets = new Set<Socket>();

  async function receive(raw: Buffer, recipients: string[], port: number) {
    const parsed = await PostalMime.parse(raw, { attachmentEncoding: 'utf8' });
    const invitation = parsed.attachments.find(({ method }) => method)?.content;
    const message = { ...parsed, recipients, invitation: invitation && String(invitation) };
    const responseCode = await mail.answer(message);
    const isTaken = responseCode === 250 || responseCode === 'cut';
    (isTaken ? accepted : refused).push(message);
    if (responseCode === 'cut')
      for (const socket of sockets) if (socket.remotePort === port) socket.destroy();
    if (!isTaken) throw Object.assign(new Error(`No mail for ${recipients}`), { responseCode });
  }

  const server = new SMTPServer({
    authOptional: true,
    allowInsecureAuth: true,
    disabledCommands: ['STARTTLS'],
    disableReverseLookup: true,
    closeTimeout: 1,
    onAuth: ({ username, password }, _, done) =>
      password === 'p@ss' ? done(null, { user: username }) : done(new Error('Wrong password')),
    onData(stream, { envelope, remotePort }, done) {
      const recipients = envelope.rcptTo.map(({ address }) => address);
      buffer(stream)
        .then((raw) => receive(raw, recipients, remotePort))
        .then(() => done(), done);
    },
    ...options,
  });
  // The sender may be killed in mid-message.
  server.on('error', () => {});
  server.server.on('connection', (socket: Socket) => {
    sockets.add(socket.once('close', () => sockets.delete(socket)));
  });
  const { port } = await listen(server.server, 0, '127.0.0.1');
  const mail = {
    settings: {
      SMTP_URL: `smtp${options.secure ? 's' : ''}://site:p%40ss@127.0.0.1:${port}`,
      MAIL_FROM: 'Lantern Media <hello@example.com>',
      OWNER_EMAIL: 'owner@example.com',
    },
    accepted,
    refused,
    answer: (() => 250) as (message: Message) => number | 'cut' | Promise<number>,
    to: (address: string) => accepted.filter(({ recipients }) => recipients.includes(address)),
    close: () => server.close(),
  };
  return mail;
}
