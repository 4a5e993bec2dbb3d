import type { Actor, AnyStateMachine, EmittedFrom, InputFrom } from 'xstate';
import type { Draft } from '#domain/forms/attempt.ts';
import { formCopy } from '#content/forms.ts';
import { counter } from '#effects/counter.ts';
import { IDLE_LIMIT_MS, loadDraft, saveDraft, type SavedDraft } from '#effects/drafts.ts';
import { visitActor } from '#effects/visit.ts';
import { expectSecondTap } from '#ui/second-tap.ts';
import { toast, type ToastMessage } from '#ui/toast.ts';

type Options<Logic extends AnyStateMachine, Answers> = {
  /** Names the draft and the counts, and is the topic of the form's toasts. */
  name: string;
  blank: Answers;
  input?: InputFrom<Logic>;
  /** The toast for each event that the machine emits. One with no toast takes the last away. */
  toasts: (actor: Actor<Logic>) => Partial<Record<EmittedFrom<Logic>['type'], ToastMessage>>;
  load?: () => SavedDraft<Answers>;
};

const partsOf = <Answers>({ answers, attempt, sent, confirmed }: Draft<Answers>) => ({
  answers,
  attempt,
  sent,
  confirmed,
});

const isSame = (one: object, other: object) =>
  Object.entries(one).every(([part, value]) => value === Reflect.get(other, part));

/**
 * A form's actor for the whole visit, joined to its draft and its toasts, so that a request ends in
 * its message wherever the visitor has gone.
 */
export function formFlow<Logic extends AnyStateMachine, Answers extends object>(
  logic: Logic,
  { name, blank, input, toasts, load = () => loadDraft(name, blank) }: Options<Logic, Answers>,
) {
  let saved: Draft<Answers>;
  let activeAt: number;

  function save({ context }: { context: Draft<Answers> }) {
    if (isSame(partsOf(context), saved)) return;
    saved = partsOf(context);
    activeAt = Date.now();
    saveDraft(name, saved, blank);
  }

  const actor = visitActor(logic, {
    input: input && (() => input),
    join(made) {
      const untyped: Actor<AnyStateMachine> = made;
      saved = untyped.getSnapshot().context;
      activeAt = -Infinity;
      untyped.subscribe(save);
      untyped.system.inspect((step) => void counter.then((count) => count(name, step)));
      untyped.on('*', ({ type }: { type: EmittedFrom<Logic>['type'] }) => {
        expectSecondTap();
        const messages: Partial<Record<string, ToastMessage>> = {
          ...formCopy.toasts,
          ...toasts(made),
        };
        toast(messages[type], name);
      });
    },
  });

  /** Call when the visitor comes to the form. The first time, or after two idle hours, it loads the draft. */
  function arrive() {
    const untyped: Actor<AnyStateMachine> = actor().start();
    if (Date.now() - activeAt > IDLE_LIMIT_MS && !untyped.getSnapshot().hasTag('busy')) {
      const { savedAt = Date.now(), ...draft } = load();
      // Restoring is not typing, so it must not renew the draft.
      saved = draft;
      activeAt = savedAt;
      untyped.send({ type: 'restore', draft });
    }
    return actor();
  }

  return { actor, arrive, blank };
}
