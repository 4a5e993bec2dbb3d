// With no scripts a button does nothing, unless it submits a form. These buttons submit an empty one,
// which takes the visitor to a page that does the same job.
import { useHydrated } from '@tanstack/react-router';
import type { MouseEvent } from 'react';

const id = 'without-scripts';

/** The shell holds it until the scripts have come. */
export const EmptyForm = () => !useHydrated() && <form id={id} hidden />;

/** The props of a button that runs `act`, or leads to `path` when there are no scripts. */
export const actOrGo = (act: () => void, path: string) =>
  ({
    // A button with no type submits.
    type: undefined,
    form: id,
    formAction: path,
    onClick(event: MouseEvent) {
      event.preventDefault();
      act();
    },
  }) as const;
