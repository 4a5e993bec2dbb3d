import { useSelector } from '@xstate/react';
import { useEffect, useLayoutEffect, useRef } from 'react';
import type { Subscribable } from 'xstate';
import { formCopy } from '#content/forms.ts';
import { partUsed } from '#domain/forms/typed-text.ts';
import type { FormContext } from '#machines/parts/draft.ts';

type FormSnapshot<Answers> = { context: FormContext<Answers>; hasTag: (tag: 'busy') => boolean };

/** What every form's machine has in common. */
type FormActor<Answers> = Subscribable<FormSnapshot<Answers>> & {
  getSnapshot: () => FormSnapshot<Answers>;
  send: (event: { type: 'change'; answers: Partial<Answers> }) => void;
  on: (type: 'invalid', listener: () => void) => { unsubscribe: () => void };
};

type Flow<Answers> = { actor: () => FormActor<Answers>; arrive: () => unknown; blank: Answers };

type TextFields<Answers> = {
  [Field in keyof Answers & string]: Answers[Field] extends string | undefined ? Field : never;
}[keyof Answers & string];

/** On a slow connection people type before the scripts arrive, where React cannot see it. */
const typedBeforeHydration = (form: HTMLFormElement | null, drawn: object) =>
  [...(form ? new FormData(form) : [])].filter(([field, value]) => {
    const answer: unknown = Reflect.get(drawn, field);
    return typeof answer === 'string' && value !== answer;
  });

/** Focuses and centres an element, where neither the top bar nor a toast covers it. */
export function bringIntoView(element: HTMLElement | null | undefined) {
  element?.focus({ preventScroll: true });
  element?.scrollIntoView({ block: 'center' });
}

/** Gives a form's ref. Focus moves to its first error whenever the machine emits `invalid`. */
export function useErrorFocus(actor: Pick<FormActor<unknown>, 'on'>) {
  const ref = useRef<HTMLFormElement>(null);
  useEffect(() => {
    const focusFirstError = () =>
      bringIntoView(ref.current?.querySelector<HTMLElement>('[aria-invalid=true]'));
    // The timeout lets React render the errors first.
    return actor.on('invalid', () => setTimeout(focusFirstError)).unsubscribe;
  }, [actor]);
  return ref;
}

/** Joins a form's flow to the page. Give `ref` to the `Form`, and spread `field(name)` on each text field. */
export function useForm<Answers extends object>(flow: Flow<Answers>) {
  const actor = flow.actor();
  const ref = useErrorFocus(actor);
  const answers = useSelector(actor, ({ context }) => context.answers);
  const errors = useSelector(actor, ({ context }) => context.errors);
  const ending = useSelector(actor, ({ context }) => context.ending);
  const busy = useSelector(actor, (snapshot) => snapshot.hasTag('busy'));

  useLayoutEffect(() => {
    const early = typedBeforeHydration(ref.current, actor.getSnapshot().context.answers);
    flow.arrive();
    if (early.length > 0) {
      actor.send({ type: 'change', answers: Object.fromEntries(early) as Partial<Answers> });
    }
  }, [flow, actor, ref]);

  function field(name: TextFields<Answers>) {
    const value = String(answers[name] ?? '');
    const part = errors[name] ? undefined : partUsed(name, value);
    return {
      name,
      value,
      error: errors[name],
      note: part ? { lead: formCopy.partUsed, text: part } : undefined,
      readOnly: busy,
      onValueChange: (typed: string) =>
        actor.send({ type: 'change', answers: { [name]: typed } as Partial<Answers> }),
    };
  }

  return { ref, answers, errors, ending, busy, field };
}
