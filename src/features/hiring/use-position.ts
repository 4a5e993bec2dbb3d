import { useSelector } from '@xstate/react';
import { useDeferredValue, useState } from 'react';
import * as v from 'valibot';
import { jobs } from '#content/positions.ts';
import { tabStorage } from '#effects/storage.ts';
import { hiringFlow } from './flow.ts';

// A draft cannot tell a position that was typed from one that an Apply button filled in.
const TYPED = 'clerestory:position:v1:typed';

const isTitle = (text: string) => jobs.some(({ title }) => title === text);

export function choosePosition(position: string) {
  tabStorage.remove(TYPED);
  hiringFlow.actor().send({ type: 'change', answers: { position } });
}

/** On a job's own page the application is for that job, unless the visitor typed another. */
export function usePosition(job?: string) {
  const actor = hiringFlow.actor();
  const position = useSelector(actor, ({ context }) => context.answers.position);
  const busy = useSelector(actor, (state) => state.hasTag('busy'));
  const [typed, setTyped] = useState(() => tabStorage.read(TYPED, v.string()));
  // Left out of the first render, where the form would take it for text typed before hydration.
  const pageJob = useDeferredValue(job, '');

  const isOpen = !position || isTitle(position);
  const suggested = !busy && isOpen && position !== typed ? pageJob : undefined;
  return {
    suggested,
    accept: () => suggested && choosePosition(suggested),
    saveTyped(text: string) {
      if (isTitle(text)) tabStorage.write(TYPED, text);
      else tabStorage.remove(TYPED);
      setTyped(text);
    },
  };
}
