import { html } from 'hono/html';
import { agency } from '../../domain/agency.gen.ts';
import { colors, logo } from './brand.gen.ts';

export type Row = { label: string; value: string; note?: string; href?: string };

/** What an email says. Every string is text: the `html` tag escapes whatever is put into it. */
export type Content = {
  heading: string;
  paragraphs: string[];
  rows?: Row[];
  button?: { label: string; href: string };
  smallPrint: string[];
};

export function asText(content: Content) {
  const { heading, paragraphs, rows = [], button, smallPrint } = content;
  return [
    heading,
    ...paragraphs,
    ...rows.map(({ label, value, note, href }) =>
      [`${label}:`, value, href !== value && href, note].filter(Boolean).join('\n'),
    ),
    ...(button ? [`${button.label}: ${button.href}`] : []),
    `-- \n${agency}\n${smallPrint.join('\n')}\n`,
  ].join('\n\n');
}

// Mail programs drop style sheets and web fonts, so styles are inline and the fonts are the system's.
const serif = 'font-family:Georgia,serif;font-weight:400';
const styles = {
  body: `margin:0;background:${colors.paper};color:${colors.ink};font:17px/1.5 system-ui,Helvetica,Arial,sans-serif`,
  page: 'max-width:600px;margin:0 auto;padding:16px;word-break:break-word',
  band: `${serif};font-size:22px;padding:18px 24px;background:${colors.night};color:${colors.paper};border-bottom:4px solid ${colors.gold};border-radius:18px 18px 0 0`,
  card: `padding:24px;background:#fff;border:1px solid ${colors.line};border-top:0;border-radius:0 0 18px 18px`,
  heading: `${serif};font-size:28px;line-height:1.2;margin:0 0 16px`,
  row: `padding:12px 0;border-top:1px solid ${colors.line}`,
  label: `font-size:13px;font-weight:600;letter-spacing:.06em;text-transform:uppercase;color:${colors.ruby}`,
  note: `font-size:15px;color:${colors.muted}`,
  button: `display:inline-block;padding:13px 24px;border-radius:999px;background:${colors.night};color:${colors.paper};font-weight:600;text-decoration:none`,
  smallPrint: `margin:16px 24px;font-size:13px;color:${colors.muted}`,
};

const lines = (text: string) =>
  text.split('\n').map((line, index) => (index ? html`<br />${line}` : line));

/** The logo travels inside the message, so opening an email tells no server. */
export const logoId = 'logo@clerestory';

const masthead = logo
  ? html`<img
        src="cid:${logoId}"
        alt="${logo.alt}"
        width="${logo.width}"
        height="${logo.height}"
        style="vertical-align:middle;margin-right:8px"
      />
      ${logo.alt ? '' : agency}`
  : agency;

const paragraph = (text: string) => html`<p style="margin:16px 0">${text}</p>`;

const row = ({ label, value, note, href }: Row) =>
  html`<div style="${styles.row}">
    <div style="${styles.label}">${label}</div>
    <div dir="auto">
      ${href ? html`<a href="${href}" style="color:inherit">${value}</a>` : lines(value)}
    </div>
    ${note && html`<div style="${styles.note}">${lines(note)}</div>`}
  </div>`;

export function asHtml(content: Content) {
  const { heading, paragraphs, rows, button, smallPrint } = content;
  return String(
    html`<!doctype html>
      <html lang="en">
        <head>
          <meta charset="utf-8" />
          <meta name="viewport" content="width=device-width, initial-scale=1" />
          <title>${heading}</title>
        </head>
        <body style="${styles.body}">
          <div style="${styles.page}">
            <div style="${styles.band}">${masthead}</div>
            <div style="${styles.card}">
              <h1 style="${styles.heading}">${heading}</h1>
              ${paragraphs.map(paragraph)} ${rows?.map(row)}
              ${button && html`<p><a href="${button.href}" style="${styles.button}">${button.label}</a></p>`}
            </div>
            <p style="${styles.smallPrint}">${lines(smallPrint.join('\n'))}</p>
          </div>
        </body>
      </html>`,
  );
}
