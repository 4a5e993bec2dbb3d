import type { ReactElement } from 'react';
import type { Block, Figure } from '#content/services/service.ts';
import { css } from '#panda/css';
import { CardGrid } from '#sections/card-grid.tsx';
import { Checklist } from '#sections/checklist.tsx';
import { LargeFigure } from '#sections/large-figure.tsx';
import { Rows } from '#sections/rows.tsx';
import { SectionHeading } from '#sections/section-heading.tsx';
import { Split } from '#sections/split.tsx';
import { Steps } from '#sections/steps.tsx';
import { BesideWindow, Roundel, StatCards, Tally, Windows } from './layouts.tsx';

const ruled = css({
  '& li': { pt: { base: '3', lg: '5' }, pb: { lg: '2' }, borderTop: '1px solid {colors.border}' },
});

export function BlockContent({ block }: { block: Block }): ReactElement {
  const heading = <SectionHeading {...block.heading} />;
  const underHeading = (content: ReactElement) => (
    <>
      {heading}
      {content}
    </>
  );
  const besideHeading = (below: ReactElement, content: ReactElement) => (
    <Split aside={underHeading(below)}>{content}</Split>
  );
  const figureOr = ({ figure, art }: { figure: Figure; art: string }) =>
    figure.value ? <LargeFigure {...figure} /> : <Roundel art={art} />;

  switch (block.kind) {
    case 'cards':
      return underHeading(
        <CardGrid items={block.items} columns={block.columns} plain={block.plain} />,
      );
    case 'steps':
      return underHeading(<Steps items={block.items} />);
    case 'windows':
      return underHeading(<Windows items={block.items} />);
    case 'stat cards':
      return underHeading(<StatCards items={block.items} art={block.art} />);
    case 'tally':
      return besideHeading(figureOr(block), <Tally parts={block.parts} />);
    case 'figure list':
      return besideHeading(
        figureOr(block),
        <Checklist items={block.items} columns={2} className={ruled} />,
      );
    case 'side cards':
      return besideHeading(
        <Roundel art={block.art} />,
        <CardGrid items={block.items} columns={2} />,
      );
    case 'rows':
      return besideHeading(<Roundel art={block.art} />, <Rows items={block.items} />);
    case 'checklist':
      return (
        <BesideWindow art={block.art} artFirst={block.artFirst}>
          {underHeading(
            <Checklist items={block.items} className={css({ lg: { fontSize: 'lg' } })} />,
          )}
        </BesideWindow>
      );
  }
}
