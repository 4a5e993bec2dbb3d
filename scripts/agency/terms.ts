import MarkdownIt from 'markdown-it';
import type { Terms } from '#content/own.ts';

/** Notepad adds `.txt` to a name without showing it. */
export const isTermsFile = (name: string) => /^terms\.(md|txt|md\.txt)$/i.test(name);

// HTML stays text, and a picture becomes a link, so that terms load nothing from another site.
const markdown = new MarkdownIt({ linkify: true, breaks: true }).disable('image');

/** A heading at the very top is the page's title. The highest of the others make its contents. */
export function termsFrom(text: string): Terms {
  const tokens = markdown.parse(text, {});
  const textOf = (index: number) => tokens[index + 1]?.children?.map(({ content }) => content).join('') ?? '';
  const isOnlyH1 = tokens[0]?.tag === 'h1' && tokens.filter(({ tag }) => tag === 'h1').length === 2;
  const title = isOnlyH1 ? textOf(0) : undefined;
  if (isOnlyH1) tokens.splice(0, 3);

  const marks = tokens.filter(({ type }) => type.startsWith('heading_'));
  const levels = [...new Set(marks.map(({ tag }) => tag))].toSorted();
  const headings: Terms['headings'] = [];
  for (const mark of marks) {
    mark.tag = `h${Math.min(levels.indexOf(mark.tag) + 2, 6)}`;
    if (mark.tag !== 'h2' || mark.type !== 'heading_open') continue;
    const id = `section-${headings.length + 1}`;
    mark.attrSet('id', id);
    headings.push({ id, title: textOf(tokens.indexOf(mark)) });
  }
  return { title, headings, html: markdown.renderer.render(tokens, markdown.options, {}) };
}
