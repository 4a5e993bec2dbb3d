import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { freePort, launch, remove, tempFolder } from '#tests/support/server.ts';
import { programs } from './programs.ts';

/** A mail provider as Supabase needs it: TLS from the first byte, and a login. */
export async function startMailpit() {
  const folder = tempFolder();
  const request =
    'req -x509 -newkey rsa:2048 -nodes -subj /CN=mail -addext subjectAltName=IP:127.0.0.1 -addext basicConstraints=critical,CA:FALSE -keyout key.pem -out cert.pem';
  execFileSync('openssl', request.split(' '), { cwd: folder, stdio: 'ignore' });
  const [smtp, web] = [`127.0.0.1:${await freePort()}`, `127.0.0.1:${await freePort()}`];
  const child = launch(
    programs.mailpit,
    [
      `--smtp=${smtp}`,
      `--listen=${web}`,
      '--smtp-tls-cert=cert.pem',
      '--smtp-tls-key=key.pem',
      '--smtp-require-tls',
      '--smtp-disable-rdns',
      '--disable-version-check',
    ],
    folder,
    { MP_SMTP_AUTH: 'agency:p@ss', TMPDIR: folder },
  );
  await child.printing(/accessible via/);
  const get = (path: string) => fetch(`http://${web}/api/v1/${path}`);

  return {
    url: `smtps://agency:p%40ss@${smtp}`,
    certificate: join(folder, 'cert.pem'),
    /** Oldest first, each with its text and its invitation. */
    async to(address: string) {
      const { messages } = await (await get(`search?query=to:${address}`)).json();
      const read = async ({ ID }) => {
        const { Subject, Text, Attachments } = await (await get(`message/${ID}`)).json();
        const part = Attachments.find(({ FileName }) => FileName.endsWith('.ics'));
        const invitation = part && (await (await get(`message/${ID}/part/${part.PartID}`)).text());
        return { subject: Subject, text: Text, invitation };
      };
      return Promise.all(messages.toReversed().map(read));
    },
    stop: () => child.kill('SIGKILL').then(() => remove(folder)),
  };
}
