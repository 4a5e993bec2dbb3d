import type { ReactElement } from 'react';
import type { Block } from '#content/services/service.ts';
import { css } from '#panda/css';
import { CardGrid } from '#sections/card-grid.tsx';
import { Checklist } from '#sections/checklist.tsx';
import { LargeFigure } from '#sections/large-figure.tsx';
import { Rows } from '#sections/rows.tsx';
import { SectionHeading } from '#sections/section-heading.tsx';
import { Split } from '#sections/split.tsx';
import { Steps } from '#sections/steps.tsx';
import { BesideWindow, StatCards, Tally, Windows } from './layouts.tsx';

export function BlockContent({ block }: { block: Block }): ReactElement {
  const heading = <SectionHeading {...block.heading} />;
  const underHeading = (content: ReactElement) => (
    <>
      {heading}
      {content}
    </>
  );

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
      return underHeading(<StatCards items={block.items} />);
    case 'tally':
      return underHeading(
        <Split aside={<LargeFigure {...block.figure} />}>
          <Tally parts={block.parts} />
        </Split>,
      );
    case 'figure list':
      return underHeading(
        <Split aside={<LargeFigure {...block.figure} />}>
          <Checklist items={block.items} columns={2} className={css({ lg: { pt: '4' } })} />
        </Split>,
      );
    case 'side cards':
      return (
        <Split aside={heading}>
          <CardGrid items={block.items} columns={2} />
        </Split>
      );
    case 'rows':
      return (
        <Split aside={heading}>
          <Rows items={block.items} />
        </Split>
      );
    case 'checklist':
      return (
        <BesideWindow art={block.art} artFirst={block.artFirst}>
          {underHeading(<Checklist items={block.items} className={css({ fontSize: 'lg' })} />)}
        </BesideWindow>
      );
  }
}
