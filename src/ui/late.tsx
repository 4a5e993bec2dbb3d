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
  let requestLoad: (() => void) | undefined;
  let receive: ((event: Event) => void) | undefined;
  let crashed = false;

  function setCrashed(value: boolean) {
    crashed = value;
    dispatchEvent(new Event(value ? loadFailedEvent : loadRecoveredEvent));
  }

  function send(event: Event) {
    if (crashed) setCrashed(false);
    requestLoad?.();
    if (receive) receive(event);
    else held.set(event.type, event);
  }

  function Part(props: Props) {
    const [requests, countRequest] = useReducer((total: number) => total + 1, 0);
    const loaded = useDeferred(load, requests > 0);

    useLayoutEffect(() => {
      requestLoad = countRequest;
      if (held.size > 0) countRequest();
      return () => {
        requestLoad = receive = undefined;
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
        getResetKey={() => requests}
        errorComponent={nothing}
        onCatch={() => setCrashed(true)}
      >
        {loaded && <loaded.View {...props} />}
      </CatchBoundary>
    );
  }

  return { send, Part };
}
