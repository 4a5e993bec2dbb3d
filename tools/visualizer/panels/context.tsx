import { css } from '#panda/css';
import { toJson, type Step } from '#tools/visualizer/model/step.ts';
import { code, hint, Panel } from './panel.tsx';

const field = css({ mx: '-2', px: '2', '&[data-changed=true]': { bg: 'gold/25' } });

/** The context, with the fields that the last step changed lit. */
export function Context({ step, before = step }: { step: Step; before?: Step }) {
  const earlier = new Map(Object.entries(before.context ?? {}));
  const fields = Object.entries(step.context ?? {}).filter(([, value]) => value !== undefined);
  return (
    <Panel title="Context">
      {fields.length === 0 && <p className={hint}>Empty.</p>}
      <ul className={code}>
        {fields.map(([name, value]) => (
          <li
            key={name}
            className={field}
            data-changed={toJson(value) !== toJson(earlier.get(name))}
          >
            <b>{name}</b>: {toJson(value)}
          </li>
        ))}
      </ul>
    </Panel>
  );
}
