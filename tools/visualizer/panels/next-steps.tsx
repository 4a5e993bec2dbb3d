import { Braces } from 'lucide-react';
import { useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import type { AnyEventObject } from 'xstate';
import { css } from '#panda/css';
import { Trigger } from '#tools/visualizer/chart/trigger.tsx';
import {
  destinationsOf,
  idOf,
  isEventless,
  type Transition,
} from '#tools/visualizer/model/graph.ts';
import { labelOf, labelText, stateName } from '#tools/visualizer/model/labels.ts';
import type { Subject } from '#tools/visualizer/model/machines.ts';
import type { Step } from '#tools/visualizer/model/step.ts';
import { sampleFor, transitionsAt } from '#tools/visualizer/model/stepper.ts';
import { JsonForm } from './json-form.tsx';
import { hint, Panel } from './panel.tsx';

const row = css({
  display: 'flex',
  flexWrap: 'wrap',
  '& > button': { px: '2', py: '1', borderRadius: 'sm', outlineOffset: '-2px' },
  '& > button:is(:hover, [aria-expanded=true])': { bg: 'wash' },
});

const choice = css({ flex: '1', display: 'flex', flexWrap: 'wrap', columnGap: '2' });

type NextStepsProps = {
  subject: Subject;
  step: Step;
  onTake: (transition: Transition, event?: AnyEventObject) => void;
};

export function NextSteps({ subject, step, onTake }: NextStepsProps) {
  const list = useRef<HTMLUListElement>(null);
  const [editing, setEditing] = useState<Transition>();
  const transitions = transitionsAt(subject, step);

  function take(transition: Transition, event?: AnyEventObject) {
    flushSync(() => {
      setEditing(undefined);
      onTake(transition, event);
    });
    // The pressed row has often just gone, and a keyboard must not lose its place.
    if (document.activeElement === document.body) list.current?.querySelector('button')?.focus();
  }

  function payloadForm(transition: Transition) {
    const { type, ...payload } = sampleFor(subject, step, transition).event;
    return (
      <JsonForm
        label="Payload"
        action="Send"
        value={payload}
        onSubmit={(edited) => take(transition, { ...edited, type })}
      />
    );
  }

  return (
    <Panel title="Next">
      {transitions.length === 0 && <p className={hint}>No transition leaves this state.</p>}
      <ul ref={list} className={css({ mx: '-2' })}>
        {transitions.map((transition) => {
          const label = labelOf(transition, step.context);
          const to = destinationsOf(transition).map(stateName);
          return (
            <li key={idOf(transition)} className={row}>
              <button type="button" className={choice} onClick={() => take(transition)}>
                <Trigger label={label} />
                <span className={css({ color: 'muted', whiteSpace: 'nowrap', ml: 'auto' })}>
                  {to.length > 0 ? ` → ${to.join(', ')}` : ' stays'}
                </span>
              </button>
              {!isEventless(transition) && label.kind !== 'after' && (
                <button
                  type="button"
                  aria-label={`Edit the payload of ${labelText(label)}`}
                  aria-expanded={editing === transition}
                  data-tooltip="Edit the payload"
                  onClick={() => setEditing(editing === transition ? undefined : transition)}
                >
                  <Braces size={14} />
                </button>
              )}
              {editing === transition && payloadForm(transition)}
            </li>
          );
        })}
      </ul>
    </Panel>
  );
}
