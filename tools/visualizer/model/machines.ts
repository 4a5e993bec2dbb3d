import { StateMachine, type AnyStateMachine } from 'xstate';
import type { Samples } from '#mocks/samples.ts';

/** A machine, the name of its file, and the samples of the same name if there are any. */
export type Subject = { name: string; machine: AnyStateMachine; samples: Samples };

const modules = import.meta.glob<object>('../../../machines/*.ts', { eager: true });
const samples = import.meta.glob<Samples>('../../../mocks/samples/*.ts', {
  eager: true,
  import: 'samples',
});

export const subjects: Subject[] = Object.entries(modules).flatMap(([path, exported]) => {
  const name = path.slice(path.lastIndexOf('/') + 1, -'.ts'.length);
  const machine = Object.values(exported).find((value) => value instanceof StateMachine);
  if (!machine) return [];
  return { name, machine, samples: samples[`../../../mocks/samples/${name}.ts`] ?? {} };
});
