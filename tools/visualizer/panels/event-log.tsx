import type { AnyStateMachine } from 'xstate';
import { isFailure } from '#mocks/samples.ts';
import { css } from '#panda/css';
import { Trigger } from '#tools/visualizer/chart/trigger.tsx';
import { idOf, outcomeOf, statesIn, transitionsFrom } from '#tools/visualizer/model/graph.ts';
import { labelOf, type Label } from '#tools/visualizer/model/labels.ts';
import { stateText } from '#tools/visualizer/model/path.ts';
import { toJson, type Step } from '#tools/visualizer/model/step.ts';
import { code, hint, Panel } from './panel.tsx';

const entry = css({
  mx: '-2',
  px: '2',
  py: '1',
  borderLeft: '3px solid transparent',
  '&[aria-current]': { bg: 'paper', borderColor: 'gold' },
});

const line = css({
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  columnGap: '2',
  w: 'full',
  textAlign: 'left',
  minH: '6',
});

function Detail({ name, detail }: { name: string; detail?: unknown }) {
  if (detail === undefined) return <p className={css({ pl: '4', color: 'muted' })}>{name}</p>;
  return (
    <details>
      <summary className={hint}>{name}</summary>
      <pre className={code}>{toJson(detail)}</pre>
    </details>
  );
}

function Details({ step: { event, effects = [] } }: { step: Step }) {
  const { type: _, ...payload } = event;
  return (
    <>
      {toJson(payload) !== '{}' && <Detail name="payload" detail={payload} />}
      {effects.map((effect, index) => (
        <Detail key={index} {...effect} />
      ))}
    </>
  );
}

type EventLogProps = {
  machine: AnyStateMachine;
  steps: Step[];
  position: number;
  onGoTo: (position: number) => void;
};

export function EventLog({ machine, steps, position, onGoTo }: EventLogProps) {
  const transitions = statesIn(machine.root).flatMap(transitionsFrom);

  function labelFor({ taken, event }: Step, before?: Step): Label {
    const transition = transitions.find((each) => idOf(each) === taken[0]);
    const effect = transition && outcomeOf(transition)?.effect;
    if (effect && isFailure(event.output))
      return { kind: 'error', trigger: `${effect} reports a failure`, actions: [] };
    if (transition) return labelOf(transition, before?.context);
    const trigger = event.type === 'xstate.init' ? 'start' : `${event.type} (ignored)`;
    return { kind: 'event', trigger, actions: [] };
  }

  const entries = steps.map((step, index) => (
    <li key={index} className={entry} aria-current={index === position ? 'step' : undefined}>
      <button type="button" className={line} onClick={() => onGoTo(index)}>
        {step.says ? <b>{step.says}</b> : <Trigger label={labelFor(step, steps[index - 1])} />}
        <span className={hint}> → {stateText(step)}</span>
      </button>
      {step.remark && <i className={hint}>{step.remark}</i>}
      {step.error && <p className={css({ color: 'danger' })}>{step.error}</p>}
      {index === position && <Details step={step} />}
    </li>
  ));

  return (
    <Panel title="Event log">
      <ol reversed>{entries.toReversed()}</ol>
    </Panel>
  );
}
