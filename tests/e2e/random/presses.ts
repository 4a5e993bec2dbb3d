// What the visitor means by each press, which the rules then hold the site to.
import { confirmationCopy, heldCopy } from '#content/booking.ts';
import { wizardCopy } from '#content/free-sample.ts';
import { outboxCopy } from '#content/outbox.ts';
import { noteChange } from './call-rules.ts';
import { forms, isCheckout, payAgain } from './forms.ts';
import type { FormView, Screen } from './in-page/screen.ts';
import type { Facts, Person, Tab } from './memory.ts';
import { must } from './must.ts';
import { correctable } from './stored.ts';

function noteSending(tab: Tab, form: FormView, facts: Facts, isAnother: boolean) {
  const { memory, now } = facts;
  // The payment page may have taken its email from the plan dialog, with nothing typed.
  if (form.name === 'payment') tab.drafts.payment ??= memory.newDraft();
  const draft = tab.drafts[form.name];
  if (!draft || form.busy || form.submit === wizardCopy.next) return;
  const answers = { ...draft.answers, ...form.values };
  if (!forms[form.name].required.every((field) => answers[field])) return;
  const { person } = draft;
  if (isAnother || !(draft.wasSent || correctable(tab, facts).includes(person))) person.requests++;
  Object.assign(draft, { wasSent: true, idleAt: undefined, hasArrived: false });
  const sent = { form: form.name, person, answers, at: now };
  person.tries.push(sent);
  tab.open[form.name] = { sent, since: now };
  delete tab.unsure[form.name];
}

function markDiscarded(people: Person[], discarded: boolean) {
  for (const sent of people.flatMap(({ tries }) => tries)) sent.discarded = discarded;
}

export function notePresses(tab: Tab, screen: Screen, facts: Facts) {
  const { memory, now } = facts;
  for (const { control, form } of screen.pressed) {
    noteChange(tab, control);
    if (control === confirmationCopy.another) tab.booked = undefined;
    if (payAgain.includes(control)) memory.secondSubscriptions++;
    if (control === outboxCopy.discard) {
      const people = memory.people.filter(
        ({ mark, tries }) =>
          tab.screen.outbox.join().includes(mark) && tries[0]?.form !== 'plan-interest',
      );
      tab.discarded = { people, at: now };
      markDiscarded(people, true);
    }
    if (control === outboxCopy.undo) {
      markDiscarded(tab.discarded?.people ?? [], false);
      tab.discarded = undefined;
    }
    const sends = ['submit', heldCopy.move, heldCopy.another, ...payAgain];
    if (!form || !sends.includes(control)) continue;
    if (control === heldCopy.move) tab.drafts['book-call'].person.choseToMove = true;
    noteSending(tab, form, facts, control === heldCopy.another);
    if (control === 'submit' && isCheckout(form.name) && memory.sawActive && !form.busy)
      must(screen.form && !screen.form.busy, 'once', 'checkout went on unasked after a payment');
  }
}
