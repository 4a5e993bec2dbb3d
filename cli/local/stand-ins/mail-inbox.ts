import { Hono } from 'hono';
import { html } from 'hono/html';
import PostalMime from 'postal-mime';
import type { Database } from '#server/database.ts';

/** Each message as it was sent, by the id of its delivery, oldest first. */
export type Caught = Map<string, Buffer<ArrayBuffer>>;

async function listItem([id, message]: [string, Buffer]) {
  const { subject, to } = await PostalMime.parse(message);
  return html`<li style="margin:1em 0">
    <a href="/${id}">${subject}</a><br />
    To ${to?.map(({ address }) => address).join(', ')} ·
    <a href="/${id}/message.eml">Open in a mail program</a>
  </li>`;
}

/** A browser cannot follow a `cid:` address to the logo, as a mail program does. */
async function pageOf(message: Buffer) {
  const { html = '', attachments } = await PostalMime.parse(message, {
    attachmentEncoding: 'base64',
  });
  const logo = attachments.find(({ related }) => related);
  return html.replace(/(?<=<img\s+src=")cid:[^"]+/, `data:image/png;base64,${logo?.content}`);
}

/** The pages on which the owner reads what the local mail catcher got. */
export function inbox(caught: Caught, database: Database) {
  const app = new Hono();

  app.use(async (c, next) => {
    // Blocks DNS rebinding, by which another site could read these pages.
    if (!['127.0.0.1', 'localhost'].includes(new URL(c.req.url).hostname)) return c.notFound();
    c.header(
      'Content-Security-Policy',
      "default-src 'none'; style-src 'unsafe-inline'; img-src data:",
    );
    // Erasing a lead erases its deliveries, and their messages go with them.
    const asked = [...caught.keys()];
    const stored = await database.query<{ id: string }>(
      "select id from public.deliveries where id::text = any (string_to_array($1, ' '))",
      [asked.join(' ')],
    );
    const kept = new Set(stored.map(({ id }) => id));
    for (const id of asked) if (!kept.has(id)) caught.delete(id);
    return next();
  });

  app.get('/', async (c) =>
    c.html(
      html`<!doctype html>
        <html lang="en">
          <meta name="viewport" content="width=device-width, initial-scale=1" />
          <title>Caught email</title>
          <body style="font:17px/1.5 system-ui;max-width:42rem;margin:2rem auto;padding:0 1rem">
            <h1>Caught email</h1>
            <p>
              None of this has left your computer, and it is forgotten when the server stops. Send a
              form, then reload this page.
            </p>
            <ol reversed>
              ${await Promise.all([...caught].toReversed().map(listItem))}
            </ol>
          </body>
        </html>`,
    ),
  );

  app.get('/:id/:file?', async (c) => {
    const message = caught.get(c.req.param('id'));
    if (!message) return c.notFound();
    return c.req.param('file')
      ? c.body(message, 200, { 'Content-Type': 'message/rfc822' })
      : c.html(await pageOf(message));
  });

  return app;
}
