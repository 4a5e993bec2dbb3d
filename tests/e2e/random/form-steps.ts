// The steps that take a visitor to a form and through it.
import { confirmationCopy, heldCopy } from '#content/booking.ts';
import { wizardCopy } from '#content/free-sample.ts';
import { choices, forms, payAgain, type FormName } from './forms.ts';
import type { FormView } from './in-page/screen.ts';
import type { Draft } from './memory.ts';
import { correctable } from './stored.ts';
import type { Visitor } from './visitor.ts';

export const offered = ({ tab }: Visitor, pattern: RegExp) =>
  tab.screen.controls.filter((control) => pattern.test(control));

export const tapHurriedly = (visitor: Visitor, control: string) =>
  visitor.tap(control, { twice: visitor.dice.chance(0.25) });

export async function follow(visitor: Visitor, path: string) {
  const has = (control: string) => visitor.tab.screen.controls.includes(control);
  const link = `link ${path}`;
  if (visitor.tab.screen.dialog) return closeDialog(visitor);
  if (path === '/payment' && !has(link)) return follow(visitor, '/pricing');
  const inMenu = ['/pricing', '/contact', '/book-call'].includes(path);
  if (inMenu && has('Menu') && (!has(link) || visitor.dice.chance(0.3))) await visitor.tap('Menu');
  if (has(link)) await visitor.tap(link, { words: `Follows a link to ${path}` });
  else await goBack(visitor);
}

export async function goBack(visitor: Visitor) {
  const { page, phone } = visitor;
  if (await phone.canGoBack(page)) await visitor.step('Goes Back', () => phone.goBack(page));
}

export const closeDialog = (visitor: Visitor) =>
  visitor.dice.pick([
    () => tapHurriedly(visitor, 'Close'),
    () => visitor.step('Presses Escape', () => visitor.page.keyboard.press('Escape')),
    () => goBack(visitor),
  ])();

function draftFor({ tab, memory, dice, factsNow }: Visitor, form: FormName) {
  if (tab.drafts[form]) return tab.drafts[form];
  const [person] = correctable(tab, factsNow());
  const asksAgain = form === 'free-sample' && person && dice.chance(0.7);
  return (tab.drafts[form] = asksAgain
    ? { person, answers: {}, wasSent: false }
    : memory.newDraft());
}

function textFor(field: string, { person: { mark } }: Draft, turn: number) {
  const texts = {
    name: `Pastor ${mark}`,
    email: `${mark}.${turn}@example.org`,
    phone: `+1 202 555 01${String(turn % 100).padStart(2, '0')}`,
    videoUrl: `https://video.example.org/${turn}`,
  };
  return texts[field] ?? `Words for ${field} ${turn}`;
}

/** The page's own text is selected first, so typing replaces it. */
function type(visitor: Visitor, form: FormView, fields: string[], words: string) {
  const { page, steps } = visitor;
  const draft = draftFor(visitor, form.name);
  // A buyer who pays again gives the same address.
  const paid = visitor.site.office.records.rows.find((row) => row.form === 'payment');
  const buyer = form.name === 'payment' ? paid?.answers.email : undefined;
  return visitor.step(words, async () => {
    if (buyer) visitor.tab.marks.add(buyer.split('.')[0]);
    visitor.tab.marks.add(draft.person.mark);
    draft.idleAt = undefined;
    for (const field of fields) {
      const text = buyer ?? textFor(field, draft, steps.length);
      const takesIt = await page.evaluate((name) => walk.select(name), field);
      await page.keyboard.insertText(text);
      if (takesIt) draft.answers[field] = text;
    }
  });
}

/** Types over one answer, also while the form is sending. The name stays, so the person does. */
export async function retype(visitor: Visitor, form: FormView) {
  const { dice } = visitor;
  const fields = Object.keys(form.values).filter((name) => ![...choices, 'name'].includes(name));
  if (fields.length === 0) return;
  const field = fields.includes('email') && dice.chance(0.6) ? 'email' : dice.pick(fields);
  if (!(await visitor.tap(`field ${field}`))) return;
  // A reply that came meanwhile may have taken the form away.
  const shown = visitor.tab.screen.form;
  if (shown && field in shown.values)
    await type(visitor, shown, [field], field === 'email' ? 'Mends the email' : `Retypes ${field}`);
}

/** Behind a call's link the same picker belongs to no draft. */
function touchBooking(visitor: Visitor) {
  if (visitor.tab.screen.form) draftFor(visitor, 'book-call');
}

export async function chooseDate(visitor: Visitor) {
  const days = () => offered(visitor, /^(Choose|Selected date)/).slice(0, 2);
  touchBooking(visitor);
  if (days().length === 0 && offered(visitor, /^Date$/).length > 0) await visitor.tap('Date');
  if (days().length > 0) await visitor.tap(visitor.dice.pick(days()));
}

export async function chooseTime(visitor: Visitor) {
  const times = offered(visitor, /^choice selectedTimeFinnish/).slice(0, 4);
  if (times.length > 0) await visitor.tap(visitor.dice.pick(times));
}

export async function submit(visitor: Visitor, form: FormView) {
  const questions = [heldCopy.move, heldCopy.another, ...payAgain];
  const { controls } = visitor.tab.screen;
  const buttons = [form.submit, ...questions].filter((words) => controls.includes(words));
  if (buttons.length > 0) await tapHurriedly(visitor, visitor.dice.pick(buttons));
}

/** Does what is left before the form can be sent. Gives the form once nothing is. */
export async function advance(visitor: Visitor, goal: FormName) {
  const { form, path, controls, dialog } = visitor.tab.screen;
  if (form?.name !== goal) {
    const place = forms[goal].places.find(([where]) => where === path);
    if (!place || dialog) await follow(visitor, forms[goal].places[0][0]);
    else {
      const button = place[1] ?? confirmationCopy.another;
      await (controls.includes(button) ? tapHurriedly(visitor, button) : goBack(visitor));
    }
    return undefined;
  }
  if (form.busy) return form;
  const missing = forms[goal].required.filter((field) => form.values[field] === '');
  const texts = missing.filter((field) => !choices.includes(field));
  draftFor(visitor, goal);
  if (missing.includes('date') || offered(visitor, /^Choose/).length > 0) await chooseDate(visitor);
  else if (missing.includes('selectedTimeFinnish')) await chooseTime(visitor);
  else if (missing.includes('confirmed')) await visitor.tap(offered(visitor, /^choice conf/)[0]);
  else if (texts.length > 0) await type(visitor, form, texts, `Types ${texts.join(', ')}`);
  else if (form.submit === wizardCopy.next) await submit(visitor, form);
  else return form;
  return undefined;
}
