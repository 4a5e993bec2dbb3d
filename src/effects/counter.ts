import type { InspectionEvent } from 'xstate';

type Counter = (flow: string, inspection: InspectionEvent) => void;

export let supplyCounter: (counter: Counter) => void;

/** The counting code loads when the page is idle. Earlier steps wait on this promise. */
export const counter = new Promise<Counter>((resolve) => (supplyCounter = resolve));
