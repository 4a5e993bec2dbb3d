import { Fragment, useEffect, useRef, useState, type ReactNode, type Ref } from 'react';
import type { AnyStateNode } from 'xstate';
import { css } from '#panda/css';
import { stateName } from '#tools/visualizer/model/labels.ts';
import type { Link, Outline } from '#tools/visualizer/model/outline.ts';
import { Arrows } from './arrows.tsx';
import {
  anyIn,
  hasAnyState,
  initialsOf,
  layOut,
  startOf,
  type Layout,
  type Size,
} from './layout.ts';
import { anyState, frame, startDot } from './parts.tsx';

/**
 * Every part is rendered hidden first, so that ELK gets its measured size.
 * Give a new `outline` whenever a part changes size. `roomOf` is the space that the chart should fit.
 */
export function useLayout(outline: Outline, roomOf: (canvas: HTMLElement) => Size) {
  const canvas = useRef<HTMLDivElement>(null);
  const [made, setMade] = useState<{ outline: Outline; layout: Layout }>();

  useEffect(() => {
    let isWanted = true;
    async function measure() {
      await Promise.all(['Fraunces', 'Figtree'].map((font) => document.fonts.load(`1em ${font}`)));
      if (!canvas.current) return;
      const parts = [...canvas.current.querySelectorAll<HTMLElement>('[data-part]')];
      const sizes = new Map(
        parts.map((it) => [it.dataset.part, { width: it.offsetWidth, height: it.offsetHeight }]),
      );
      const sizeOf = (id: string) => sizes.get(id) ?? { width: 0, height: 0 };
      const layout = await layOut(outline, sizeOf, roomOf(canvas.current));
      if (isWanted) setMade({ outline, layout });
    }
    void measure();
    return () => void (isWanted = false);
  }, [outline, roomOf]);

  return { canvas, layout: made?.outline === outline ? made.layout : undefined };
}

type DiagramProps = {
  ref: Ref<HTMLDivElement>;
  outline: Outline;
  layout?: Layout;
  lit: AnyStateNode[];
  heading: (state: AnyStateNode) => ReactNode;
  label: (link: Link) => ReactNode;
  statusOf: (link: Link) => string;
};

export function Diagram({ ref, outline, layout, lit, heading, label, statusOf }: DiagramProps) {
  function part(id: string, content: ReactNode) {
    const { x: left, y: top } = layout?.boxes.get(id) ?? {};
    return (
      <div
        key={id}
        data-part={id}
        className={css({ position: 'absolute', w: 'max-content' })}
        style={{ left, top }}
      >
        {content}
      </div>
    );
  }

  function arrowStatus(id: string) {
    const link = outline.links.find((each) => each.id === id);
    return link && statusOf(link);
  }

  return (
    <div ref={ref} className={css({ fontSize: '13px', lineHeight: 1.3 })}>
      {outline.states.map((state) => {
        const { x: left, y: top, width, height } = layout?.boxes.get(state.id) ?? {};
        const isFolded = outline.inside(state).length === 0 && state.type === 'compound';
        return (
          <div
            key={state.id}
            className={frame}
            style={{ left, top, width, height }}
            data-state={stateName(state)}
            data-type={isFolded ? 'atomic' : state.type}
            data-root={state === outline.root || undefined}
            aria-current={lit.includes(state) || undefined}
          />
        );
      })}
      {layout && <Arrows layout={layout} statusOf={arrowStatus} />}
      {outline.states.map((state) => (
        <Fragment key={state.id}>
          {part(state.id, heading(state))}
          {initialsOf(outline, state).map(() => part(startOf(state), <div className={startDot} />))}
          {hasAnyState(outline, state) &&
            part(anyIn(state), <div className={anyState}>any state</div>)}
          {outline.links
            .filter(({ from }) => from === state)
            .map((link) => part(link.id, label(link)))}
        </Fragment>
      ))}
    </div>
  );
}
