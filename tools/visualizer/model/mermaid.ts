import type { AnyStateNode } from 'xstate';
import { childrenOf, destinationsOf, statesIn, transitionsFrom } from './graph.ts';
import { activitiesOf, labelOf, labelText } from './labels.ts';
import { subjects, type Subject } from './machines.ts';
import { rehearseStart } from './rehearse.ts';

const idOf = (state: AnyStateNode) => state.id.replaceAll(/\W/g, '_');

/** Mermaid reads these as syntax, even inside a label. */
const escaped = (text: string) => text.replaceAll(/[#:;"<>{}]/g, (c) => `#${c.codePointAt(0)};`);

function mermaidOf({ machine, samples }: Subject) {
  const { context } = rehearseStart(machine, samples.input);
  const anyIn = (state: AnyStateNode) => `${idOf(state)}__any`;
  const arrows = statesIn(machine.root)
    .flatMap(transitionsFrom)
    .flatMap((transition) =>
      destinationsOf(transition).map((target) => {
        const { source } = transition;
        const from = statesIn(source).includes(target) ? anyIn(source) : idOf(source);
        return { from, to: idOf(target), text: escaped(labelText(labelOf(transition, context))) };
      }),
    );

  const notesOn = (state: AnyStateNode) => [
    ...activitiesOf(state)
      .filter(({ when }) => when === 'invoke')
      .map(({ text }) => `invoke ${text.replace(/.*: /, '')}`),
    ...new Set(
      transitionsFrom(state)
        .filter((transition) => destinationsOf(transition).length === 0)
        .map((transition) => `on ${labelOf(transition, context).trigger}`),
    ),
  ];

  const box = (id: string, title: string, notes: string[]) => [
    `state "${title}" as ${id}`,
    ...(notes.length > 0 ? [`${id}: ${notes.map(escaped).join('<br>')}`] : []),
  ];

  function inside(state: AnyStateNode): string[] {
    const notes = notesOn(state);
    const fromAny = notes.length > 0 || arrows.some(({ from }) => from === anyIn(state));
    const first = state.type === 'parallel' ? childrenOf(state) : state.initial.target;
    return [
      ...first.map((child) => `[*] --> ${idOf(child)}`),
      ...(fromAny ? box(anyIn(state), 'any state', notes) : []),
      ...childrenOf(state).flatMap((child) =>
        childrenOf(child).length === 0
          ? box(idOf(child), child.key, notesOn(child))
          : [
              `state "${child.key}" as ${idOf(child)} {`,
              ...inside(child).map((line) => `  ${line}`),
              '}',
            ],
      ),
    ];
  }

  // Transitions between the same two states share an arrow, which keeps the chart narrow.
  const joined = new Map<string, string[]>();
  for (const { from, to, text } of arrows) {
    joined.set(`${from} --> ${to}`, [...(joined.get(`${from} --> ${to}`) ?? []), text]);
  }
  const lines = [...joined].map(([arrow, texts]) => `${arrow}: ${texts.join('<br>')}`);
  return ['stateDiagram-v2', ...inside(machine.root), ...lines].join('\n  ');
}

const MARK = '<!-- Everything below is written by `npm run machines:docs`. -->';

/** Gives the page back with a current chart of every machine at its end. */
export function withCharts(page: string) {
  const [prose = ''] = page.split(MARK);
  const charts = subjects.map(
    (subject) => `### ${subject.name}\n\n\`\`\`mermaid\n${mermaidOf(subject)}\n\`\`\``,
  );
  return `${[prose.trimEnd(), MARK, ...charts].join('\n\n')}\n`;
}
