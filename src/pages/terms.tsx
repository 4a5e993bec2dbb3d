import { brand } from '#content/brand.ts';
import type { Terms } from '#content/own.ts';
import { pages } from '#content/pages.ts';
import { css } from '#panda/css';
import { LongRead } from '#sections/long-read.tsx';
import { PageHero } from '#sections/page-hero.tsx';

const prose = css({
  maxW: 'prose',
  overflowWrap: 'anywhere',
  '& > * + *': { mt: '5' },
  '& > * + h2': { mt: '14' },
  '& h2': { textStyle: 'figure' },
  '& :is(h3, h4)': { textStyle: 'h3' },
  '& :is(ul, ol)': { pl: '6', listStyle: 'revert' },
  '& a': { textDecoration: 'underline' },
  '& :is(th, td)': { p: '2', textAlign: 'start', borderBottom: '1px solid {colors.border}' },
  '& pre': { whiteSpace: 'pre-wrap' },
});

export const TermsPage = ({ terms: { title, headings, html } }: { terms: Terms }) => (
  <>
    <PageHero eyebrow={brand.legalName ?? brand.name} title={title ?? pages.terms.title} />
    <LongRead headings={headings}>
      {/* The build made this from the owner's Markdown, and escaped any HTML in it. */}
      <div className={prose} dangerouslySetInnerHTML={{ __html: html }} />
    </LongRead>
  </>
);
