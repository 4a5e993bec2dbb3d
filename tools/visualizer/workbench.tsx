import { Braces, Radio, Redo2, RotateCcw, Undo2 } from 'lucide-react';
import { useState } from 'react';
import type { AnyEventObject } from 'xstate';
import { css } from '#panda/css';
import { Button } from '#ui/button.tsx';
import { IconButton } from '#ui/icon-button.tsx';
import { Chart } from './chart/chart.tsx';
import type { LiveActor } from './live/channel.ts';
import type { Transition } from './model/graph.ts';
import { stateName } from './model/labels.ts';
import type { Subject } from './model/machines.ts';
import { stateText } from './model/path.ts';
import { activeStates, type Step } from './model/step.ts';
import { start, take } from './model/stepper.ts';
import { Context } from './panels/context.tsx';
import { EventLog } from './panels/event-log.tsx';
import { JsonForm } from './panels/json-form.tsx';
import { NextSteps } from './panels/next-steps.tsx';
import { hint } from './panels/panel.tsx';
import { SavePath } from './panels/save-path.tsx';
import { SourceSelect, STEPPER } from './panels/source-select.tsx';

/** What a developer has done with one machine. It is kept while they look at another. */
export type Session = {
  stepped?: Step[];
  input?: unknown;
  /** The stepper, or the id of a pinned actor. None means the actor that moved last, if any. */
  source?: string;
  /** A place in the log; none means its end. */
  place?: number;
  /** The actor whose log `place` is in, so that it stays in view while another moves. */
  placeIn?: string;
};

const workbench = css({ display: 'grid', minH: '0', lg: { gridTemplateColumns: '1fr 21rem' } });

const side = css({
  display: 'grid',
  minH: '0',
  bg: 'white',
  borderLeft: '1px solid {colors.line}',
  lg: { gridTemplateRows: 'auto fit-content(28%) fit-content(22%) minmax(6rem, 1fr)' },
});

const controls = css({
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  '& select': { flex: '1 0 auto', maxW: 'full' },
});

type WorkbenchProps = {
  subject: Subject;
  actors: LiveActor[];
  session: Session;
  onChange: (session: Session) => void;
};

/** One machine: its chart, and a log of steps that come from the stepper or from a live actor. */
export function Workbench({ subject, actors, session, onChange }: WorkbenchProps) {
  const [opening] = useState(() => start(subject));
  const [editingInput, setEditingInput] = useState(false);
  const [message, setMessage] = useState<string>();
  const { stepped = opening, input = subject.samples.input, source, place, placeIn } = session;

  const byLastMove = actors.toSorted((one, other) => one.movedAt - other.movedAt);
  const running = byLastMove.findLast(({ hasEnded }) => !hasEnded);
  const pinned = actors.find(({ id }) => id === source);
  const latest = running ?? byLastMove.at(-1);
  const live =
    source === STEPPER ? undefined : (actors.find(({ id }) => id === placeIn) ?? pinned ?? latest);
  const steps = live?.steps ?? stepped;
  const end = steps.length - 1;
  const position = Math.min(place ?? end, end);
  const step = steps[position];
  if (!step) return null;
  const isFollowing = live?.hasEnded === false && place === undefined;

  function change(changes: Session) {
    setMessage(undefined);
    onChange({ ...session, place: undefined, placeIn: undefined, ...changes });
  }

  const goTo = (next: number) =>
    change(
      next < end
        ? { source: live ? source : STEPPER, place: Math.max(0, next), placeIn: live?.id }
        : {},
    );

  // From a live actor this branches off into the stepper, and leaves the site as it is.
  const onTake = (transition: Transition, event?: AnyEventObject) => {
    const more = take(subject, step, transition, event);
    if (more.length === 0)
      setMessage(`Nothing leads from here to ${stateName(transition.source)}. Go back first.`);
    else change({ source: STEPPER, stepped: [...steps.slice(0, position + 1), ...more] });
  };

  function restart(given: unknown) {
    setEditingInput(false);
    change({ source: STEPPER, stepped: start(subject, given), input: given });
  }

  return (
    <main className={workbench}>
      <Chart machine={subject.machine} step={step} context={opening[0]?.context} onTake={onTake} />
      <div className={side}>
        <div className={css({ px: '4', py: '2' })}>
          <div className={controls}>
            <SourceSelect
              actors={actors}
              followed={source === undefined ? live : latest}
              source={source}
              onChange={(chosen) => change({ source: chosen })}
            />
            <IconButton
              label="Back"
              aria-disabled={position === 0}
              onClick={() => goTo(position - 1)}
            >
              <Undo2 size={18} />
            </IconButton>
            <IconButton
              label="Forward"
              aria-disabled={position === end}
              onClick={() => goTo(position + 1)}
            >
              <Redo2 size={18} />
            </IconButton>
            <IconButton label="Restart" onClick={() => restart(input)}>
              <RotateCcw size={18} />
            </IconButton>
            {typeof subject.machine.config.context === 'function' && (
              <IconButton
                label="Edit the input"
                aria-expanded={editingInput}
                onClick={() => setEditingInput(!editingInput)}
              >
                <Braces size={18} />
              </IconButton>
            )}
            {live && <SavePath subject={subject} steps={steps} onMessage={setMessage} />}
          </div>
          {running && !isFollowing && (
            <Button
              size="sm"
              variant="gold"
              className={css({ w: 'full', my: '2' })}
              onClick={() => change({ source: pinned?.hasEnded === false ? source : undefined })}
            >
              <Radio size={16} /> Return to live
            </Button>
          )}
          {editingInput && (
            <JsonForm
              label="Input"
              action="Start with this"
              value={input ?? {}}
              onSubmit={restart}
            />
          )}
          {step.says && (
            <p className={css({ fontWeight: 'semibold' })}>
              Step {position + 1} of {end + 1}: {step.says}
            </p>
          )}
          <output aria-label="State" className={css({ fontFamily: 'heading', fontSize: 'lg' })}>
            {stateText(step)}
          </output>
          <p className={hint}>
            {activeStates(subject.machine, step).findLast((it) => it.description)?.description}
          </p>
          {message && (
            <p role="alert" className={css({ mt: '1', p: '2', bg: 'sand', borderRadius: 'sm' })}>
              {message}
            </p>
          )}
        </div>
        <NextSteps subject={subject} step={step} onTake={onTake} />
        <Context step={step} before={steps[position - 1]} />
        <EventLog machine={subject.machine} steps={steps} position={position} onGoTo={goTo} />
      </div>
    </main>
  );
}
