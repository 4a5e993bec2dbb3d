import { Text } from 'lucide-react';
import { useEffect, useMemo, useState } from 'react';
import type { AnyStateMachine, AnyStateNode } from 'xstate';
import { css } from '#panda/css';
import { IconButton } from '#ui/icon-button.tsx';
import {
  destinationsOf,
  idOf,
  outcomeOf,
  transitionsFrom,
  type Transition,
} from '#tools/visualizer/model/graph.ts';
import { subjects } from '#tools/visualizer/model/machines.ts';
import { outlineOf, foldingParts } from '#tools/visualizer/model/outline.ts';
import { activeStates, type Step } from '#tools/visualizer/model/step.ts';
import { Diagram, useLayout } from './diagram.tsx';
import { FoldButton, StateHeading, TransitionChip } from './parts.tsx';
import { roomAround, Viewport } from './viewport.tsx';

const roots = subjects.map(({ machine }) => machine.root);

/** An arrow takes the first of these that any of its transitions has. */
const statuses = ['pointed', 'open', 'taken'];

const chips = css({
  display: 'grid',
  gap: '1px',
  bg: 'paper',
  borderRadius: '9px',
  '&[data-row=true]': { display: 'flex' },
});

/** An effect's success, failure and timeout go side by side, to save height. */
const isEveryOutcome = (transitions: Transition[]) =>
  transitions.length > 2 && transitions.some(outcomeOf);

type ChartProps = {
  machine: AnyStateMachine;
  step: Step;
  /** Gives computed delays their length. Fixed, since a label must keep its size. */
  context: unknown;
  onTake: (transition: Transition) => void;
};

export function Chart({ machine, step, context, onTake }: ChartProps) {
  const [folding] = useState(() => foldingParts(machine.root, roots));
  const [view, setView] = useState({ folded: folding, detailed: false });
  const { folded, detailed } = view;
  const outline = useMemo(() => outlineOf(machine.root, view.folded), [machine, view]);
  const { canvas, layout } = useLayout(outline, roomAround);
  const [pointed, setPointed] = useState<string>();
  const active = activeStates(machine, step);
  const open = active.flatMap(transitionsFrom).map(idOf);

  // Where the chart is larger than its frame, the view follows the machine.
  const lit = layout && active.at(-1)?.id;
  useEffect(() => {
    const frames = canvas.current?.querySelectorAll('[aria-current]') ?? [];
    if (lit) [...frames].at(-1)?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }, [canvas, lit]);

  function statusOf(transitions: Transition[]) {
    const ids = transitions.map(idOf);
    const holders = [[pointed], open, step.taken];
    return statuses.find((_, rank) => ids.some((id) => holders[rank]?.includes(id))) ?? 'shut';
  }

  const chip = (transition: Transition) => (
    <TransitionChip
      key={idOf(transition)}
      transition={transition}
      context={context}
      detailed={detailed}
      data-status={statusOf([transition])}
      onClick={() => onTake(transition)}
      onPointerEnter={() => setPointed(idOf(transition))}
      onPointerLeave={() => setPointed(undefined)}
    />
  );

  function heading(state: AnyStateNode) {
    const isFolded = folded.includes(state);
    const others = folded.filter((other) => other !== state);
    return (
      <StateHeading state={state} detailed={detailed} isParent={outline.inside(state).length > 0}>
        {folding.includes(state) && (
          <FoldButton
            state={state}
            active={active}
            isFolded={isFolded}
            onClick={() => setView({ detailed, folded: isFolded ? others : [...others, state] })}
          />
        )}
        {transitionsFrom(state)
          .filter((each) => destinationsOf(each).length === 0)
          .map(chip)}
      </StateHeading>
    );
  }

  const details = (
    <IconButton
      label="Actions, effects and notes"
      aria-pressed={detailed}
      className={css({ '&[aria-pressed=true]': { bg: 'glow' } })}
      onClick={() => setView({ folded, detailed: !detailed })}
    >
      <Text size={18} />
    </IconButton>
  );

  return (
    <Viewport size={layout} control={details}>
      <Diagram
        ref={canvas}
        outline={outline}
        layout={layout}
        lit={active}
        heading={heading}
        label={({ transitions }) => (
          <div className={chips} data-row={!detailed && isEveryOutcome(transitions)}>
            {transitions.map(chip)}
          </div>
        )}
        statusOf={({ transitions }) => statusOf(transitions)}
      />
    </Viewport>
  );
}
