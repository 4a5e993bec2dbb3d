import type { InspectionEvent, Subscribable } from 'xstate';
import type { Draft } from '#domain/forms/attempt.ts';
import { formCopy } from '#content/forms.ts';
import { counter } from '#effects/counter.ts';
import { loadDraft, saveDraft, type SavedDraft } from '#effects/drafts.ts';
import { visitActor } from '#effects/visit.ts';
import type { actorOptions } from '#machines/parts/actor-options.ts';
import type { DraftEvent } from '#machines/parts/draft.ts';
import { expectSecondTap } from '#ui/second-tap.ts';
import { toast, type ToastMessage } from '#ui/toast.ts';

type Snapshot<Answers> = { status: string; context: Draft<Answers> };

type DraftActor<Answers> = Subscribable<Snapshot<Answers>> & {
  start: () => unknown;
  getSnapshot: () => Snapshot<Answers>;
  send: (event: DraftEvent<Answers>) => void;
  on: (type: '*', listener: (event: { type: string }) => void) => unknown;
  system: { inspect: (listener: (event: InspectionEvent) => void) => unknown };
};

type Options<Actor, Answers> = {
  /** Names the draft and the counts, and is the topic of the form's toasts. */
  name: string;
  blank: Answers;
  /** The toast for each event that the machine emits. An event with none dismisses the last. */
  toasts: (actor: Actor) => Partial<Record<string, ToastMessage>>;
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
 * A form's actor for the whole visit, connected to its draft and its toasts, so that a request's
 * result is shown on whichever page is open.
 */
export function formFlow<Answers extends object, Actor extends DraftActor<Answers>>(
  create: (options: typeof actorOptions) => Actor,
  { name, blank, toasts, load = () => loadDraft(name, blank) }: Options<Actor, Answers>,
) {
  let saved: Draft<Answers>;
  let activeAt: number;

  function save({ context }: Snapshot<Answers>) {
    if (isSame(partsOf(context), saved)) return;
    saved = partsOf(context);
    activeAt = Date.now();
    saveDraft(name, saved, blank);
  }

  function restore(form: Actor) {
    const { savedAt = Date.now(), ...draft } = load();
    // Restoring is not typing, so it must not postpone the draft's expiry.
    saved = draft;
    activeAt = savedAt;
    form.send({ type: 'restore', draft });
  }

  const actor = visitActor(create, (form) => {
    saved = form.getSnapshot().context;
    activeAt = 0;
    form.subscribe(save);
    form.system.inspect((step) => void counter.then((count) => count(name, step)));
    form.on('*', ({ type }) => {
      if (type === 'load draft') return restore(form);
      expectSecondTap();
      const messages: ReturnType<typeof toasts> = { ...formCopy.toasts, ...toasts(form) };
      toast(messages[type], name);
    });
  });

  /** Call when the visitor comes to the form. */
  function arrive() {
    const form = actor();
    form.start();
    form.send({ type: 'form shown', idleMs: Date.now() - activeAt });
    return form;
  }

  return { actor, arrive, blank };
}
