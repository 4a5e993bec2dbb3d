import { CatchBoundary } from '@tanstack/react-router';
import { useEffect, useLayoutEffect, useReducer, type ComponentType } from 'react';
import { loadFailedEvent, loadRecoveredEvent, useDeferred } from './use-deferred.ts';

type LateModule<Event, Props> = { send: (event: Event) => void; View: ComponentType<Props> };

const nothing = () => null;

/**
 * Stands in for a machine and its view that are kept out of the first load. Mount `Part` once, and
 * `send` from anywhere: until the module arrives, the newest event of each type is held for it.
 * A crash in the view costs the visitor that part alone, and the next event draws it again.
 */
export function late<Event extends { type: string }, Props extends object>(
  load: () => Promise<LateModule<Event, Props>>,
) {
  const held = new Map<string, Event>();
  let ask: (() => void) | undefined;
  let receive: ((event: Event) => void) | undefined;
  let crashed = false;

  function onCrash(has: boolean) {
    crashed = has;
    dispatchEvent(new Event(has ? loadFailedEvent : loadRecoveredEvent));
  }

  function send(event: Event) {
    if (crashed) onCrash(false);
    ask?.();
    if (receive) receive(event);
    else held.set(event.type, event);
  }

  function Part(props: Props) {
    const [asks, count] = useReducer((asked: number) => asked + 1, 0);
    const loaded = useDeferred(load, asks > 0);

    useLayoutEffect(() => {
      ask = count;
      if (held.size > 0) count();
      return () => {
        ask = receive = undefined;
        held.clear();
      };
    }, []);

    useEffect(() => {
      if (!loaded) return;
      receive = loaded.send;
      for (const event of held.values()) receive(event);
      held.clear();
    }, [loaded]);

    return (
      <CatchBoundary
        getResetKey={() => asks}
        errorComponent={nothing}
        onCatch={() => onCrash(true)}
      >
        {loaded && <loaded.View {...props} />}
      </CatchBoundary>
    );
  }

  return { send, Part };
}
