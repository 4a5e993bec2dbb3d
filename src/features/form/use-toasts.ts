import { useEffect } from 'react';
import { toast, type ToastMessage } from '#ui/toast.ts';

type Emitter<Type> = {
  on: (type: '*', listener: (event: { type: Type }) => void) => { unsubscribe: () => void };
};

/** Shows the toast that is named after each event the machine emits. */
export function useToasts<Type extends string>(
  actor: Emitter<Type>,
  toasts: Partial<Record<NoInfer<Type>, ToastMessage>>,
) {
  useEffect(
    () =>
      actor.on('*', ({ type }) => {
        const message = toasts[type];
        if (message) toast(message);
      }).unsubscribe,
    [actor, toasts],
  );
}
