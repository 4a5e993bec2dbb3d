import type { FormName } from '../forms.ts';

export type FormView = {
  name: FormName;
  values: Record<string, string>;
  /** The words on its submit button, unless a question stands there. */
  submit?: string;
  busy: boolean;
  invalid: boolean;
  problem?: string;
};

export type Toast = { id: string; title: string; text: string };

export type Screen = {
  place: 'site' | 'stripe' | 'blank' | 'elsewhere';
  path: string;
  /** The page's own id, when it was loaded, and how often it has been shown: Back may restore it. */
  load: { id: number; at: number; shows: number };
  dialog: boolean;
  form?: FormView;
  toasts: Toast[];
  /** The strips under the top bar. */
  notice: string;
  /** The card of a call, with the token of that call's link. */
  card?: { heading: string; text: string; token?: string };
  /** The marks of the people whose answers show, in text, in a field or in a mail link. */
  marks: string[];
  active: boolean;
  /** The menu covers the page, and any form on it. */
  menu: boolean;
  /** The words on each control that the visitor could scroll to and tap. */
  controls: string[];
  /** What the visitor has pressed since the last look, each with the form as it stood. */
  pressed: { control: string; form?: FormView }[];
  /** The text of the requests that the device keeps: in its outbox, and while a form sends them. */
  outbox: string[];
  sending: string[];
  /** All of local storage, to tell when the tabs agree. */
  storage: string;
  /** How many tabs this one has opened since the last look. */
  opened: number;
};

/** Runs in every page. It reads what the visitor sees, and finds where a finger must land. */
export function installScreen() {
  const all = (selector: string, root: ParentNode | null = document) =>
    [...(root?.querySelectorAll<HTMLElement>(selector) ?? [])].filter((element) =>
      element.checkVisibility(),
    );
  const words = (element?: Element | null) =>
    element?.textContent?.replaceAll(/\s+/g, ' ').trim() ?? '';
  const dialog = () => all('[data-scope=dialog][role=dialog]')[0];
  const front = () => dialog() ?? document.querySelector('#menu:popover-open') ?? document.body;

  function nameOf(form: HTMLFormElement): FormName {
    const has = (field: string) => form.elements.namedItem(field);
    if (has('message')) return 'contact';
    if (has('testimony')) return 'hiring';
    if (has('goals')) return 'book-call';
    if (has('needs')) return 'plan-interest';
    return dialog() ? 'free-sample' : 'payment';
  }

  function readForm(): FormView | undefined {
    const form = all('form[method=dialog]', front())[0] as HTMLFormElement | undefined;
    if (!form) return undefined;
    const values: Record<string, string> = {};
    for (const field of form.querySelectorAll<HTMLInputElement>('input[name], textarea')) {
      const isChoice = ['radio', 'checkbox'].includes(field.type);
      values[field.name] ||= isChoice && !field.checked ? '' : field.value;
    }
    const date = form.querySelector('button[role=combobox]');
    if (date) values.date = /\d/.test(words(date)) ? words(date) : '';
    delete values.trap;
    const submit = form.querySelector('[type=submit]');
    return {
      name: nameOf(form),
      values,
      submit: submit ? words(submit) : undefined,
      busy: submit?.ariaDisabled === 'true',
      invalid: form.querySelector('[aria-invalid=true]') !== null,
      problem: words(form.querySelector('[role=alert]')) || undefined,
    };
  }

  const CONTROL = 'a, button, [role=button], label[data-scope]:has(input), input, textarea';

  function labelOf(control: HTMLElement) {
    if (control.matches('input, textarea')) return `field ${control.getAttribute('name')}`;
    if (control.matches('label')) {
      const { name, value } = control.querySelector('input') as HTMLInputElement;
      return `choice ${name} ${value}`;
    }
    if (control.matches('[role=combobox]')) return 'Date';
    if (control.matches('a[href^="/"]')) return `link ${control.getAttribute('href')}`;
    return control.ariaLabel ?? words(control);
  }

  const controls = () =>
    all(CONTROL, front()).filter(
      (control) => !control.matches(':disabled, [data-disabled], [data-unavailable]'),
    );

  function readCard() {
    const card = document.querySelector('main section[data-keep-clear]:has(> img)');
    if (!card) return undefined;
    const { hash } = card.querySelector<HTMLAnchorElement>('a[href^="/booking#"]') ?? location;
    return { heading: words(card.querySelector('h2')), text: words(card), token: hash.slice(1) };
  }

  function readMarks() {
    const given = all('input, textarea, a[href^=mailto]').map((one) => one.value ?? one.href);
    return [...new Set(`${document.body?.textContent} ${given}`.match(/v\d+p\d+x/g))];
  }

  // A press can take the page away, so it is reported at once.
  const report = (control: string) =>
    console.debug(`pressed ${JSON.stringify({ id: Math.random(), control, form: readForm() })}`);
  addEventListener('submit', () => report('submit'), true);
  // On the root element, so that a tap which the site swallows is not counted.
  const noteClick = ({ target }: Event) => {
    const control = (target as Element).closest<HTMLElement>('button:not([type=submit]), a');
    if (control) report(labelOf(control));
  };
  addEventListener('DOMContentLoaded', () =>
    document.documentElement.addEventListener('click', noteClick, true),
  );

  walk.read = (): Omit<Screen, 'pressed'> => {
    const places = { checkout: 'stripe', 'robots.txt': 'elsewhere' };
    const place = location.host ? (places[location.pathname.split('/')[1]] ?? 'site') : 'blank';
    const { opened } = walk;
    walk.opened = 0;
    const stored = place === 'site' ? Object.entries<string>(localStorage).sort() : [];
    const kept = (kind: string) =>
      stored.flatMap(([key, entry]) => (key.includes(kind) ? entry : []));
    return {
      place,
      path: location.pathname,
      load: { id: performance.timeOrigin, at: walk.born, shows: walk.shows },
      dialog: Boolean(dialog()),
      form: readForm(),
      toasts: all('[data-scope=toast][data-part=root][data-state=open]').map((toast) => ({
        id: toast.id + performance.timeOrigin,
        title: words(toast.querySelector('[data-part=title]')),
        text: words(toast.querySelector('[data-part=description]')),
      })),
      notice: all('body > header > :not(:first-child)').map(words).join(' ').trim(),
      card: readCard(),
      marks: readMarks(),
      menu: front().id === 'menu',
      active: location.pathname === '/payment-success' && /StatusActive/.test(words(document.body)),
      controls: [...new Set(controls().map(labelOf))],
      outbox: kept(':outbox:'),
      sending: kept(':sending:'),
      storage: stored.join(),
      opened,
    };
  };

  /** Scrolls to a control, and gives its middle, or else the words on whatever covers it. */
  walk.aim = async (label: string) => {
    const control = controls().find((candidate) => labelOf(candidate) === label);
    if (!control) return { cover: 'nothing: it has gone' };
    let [x, y] = [NaN, NaN];
    for (let tries = 0; tries < 20; tries++) {
      // The middle of a link that wraps may lie between its lines.
      const [box = new DOMRect()] = control.getClientRects();
      const middle = [box.x + box.width / 2, box.y + box.height / 2] as const;
      const top = document.elementFromPoint(...middle);
      const isStill = middle[0] === x && middle[1] === y;
      [x, y] = middle;
      if (isStill && control.contains(top)) return { x, y };
      if (isStill && tries > 2)
        return { cover: words(top).slice(0, 80), isToast: !!top?.closest('[data-scope=toast]') };
      if (!control.contains(top)) control.scrollIntoView({ block: 'center', behavior: 'instant' });
      await new Promise(walk.real.frame);
    }
    return { cover: 'nothing, but it keeps moving' };
  };

  /** Browsers fill in hidden fields too. */
  walk.autofill = () => {
    for (const trap of front().querySelectorAll<HTMLInputElement>('[name=trap]'))
      trap.value = 'Texas';
  };

  walk.select = (name: string) => {
    const field = front().querySelector<HTMLInputElement>(`[name=${name}]`);
    field?.focus();
    field?.select();
    return field?.readOnly === false;
  };
}
