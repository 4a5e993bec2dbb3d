// The steps that the site counts. A chart tags the state in which each happens: `count:sent`.

const plainForm = ['opened', 'started', 'sent', 'finished', 'mistake', 'failed'] as const;

const checkout = [...plainForm, 'called off'] as const;

/** By the name of the flow's draft. Funnel steps in order, up to `finished`, then error states. */
export const countedSteps = {
  'free-sample': [
    'opened',
    'started',
    'video',
    'confirm',
    'sent',
    'finished',
    'mistake',
    'kept for later',
    'failed',
  ],
  'book-call': ['opened', 'time chosen', 'sent', 'finished', 'mistake', 'time taken', 'failed'],
  plan: checkout,
  payment: checkout,
  contact: plainForm,
  hiring: plainForm,
  sermon: plainForm,
} as const;

export type CountedFlow = keyof typeof countedSteps;

export type CountedStep = (typeof countedSteps)[CountedFlow][number];

export const stepsOf = (flow: CountedFlow): readonly CountedStep[] => countedSteps[flow];

export const isCountedFlow = (name: string): name is CountedFlow =>
  Object.hasOwn(countedSteps, name);
