import type { Step } from '#tools/visualizer/model/step.ts';
import type { Faults } from './faults.ts';

export type LiveActor = {
  id: string;
  machineId: string;
  /** The page on which it started. */
  path: string;
  /** The latest steps, of `count` in all. */
  steps: Step[];
  count: number;
  /** When it last started or took a transition. */
  movedAt: number;
  hasEnded: boolean;
};

/** A tab of the site always reports in full, so a visualizer that opens late has missed nothing. */
export type Tab = { id: string; actors: LiveActor[]; faults: Faults };

type Message =
  | { type: 'who is there' }
  | { type: 'report'; tab: Tab }
  | { type: 'closed'; id: string };

const channel = new BroadcastChannel('clerestory:machines');

export const post = (message: Message) => channel.postMessage(message);

export const listen = (listener: (message: Message) => void) =>
  channel.addEventListener('message', ({ data }) => listener(data));
