import { Popover } from '@ark-ui/react/popover';
import { Zap } from 'lucide-react';
import { useEffect, useState } from 'react';
import { endpoints, type Endpoint } from '#mocks/handlers.ts';
import { css } from '#panda/css';
import { link } from '#panda/recipes';
import { Button } from '#ui/button.tsx';
import { faultNames, readFaults, saveFaults, type Faults } from '#tools/visualizer/live/faults.ts';
import { useTabs } from '#tools/visualizer/live/tabs.ts';
import { sendToStately } from '#tools/visualizer/live/stately.ts';
import { hint, select } from './panel.tsx';

const content = css({
  zIndex: 'popover',
  w: 'min(22rem, 100vw - 1rem)',
  p: '5',
  bg: 'white',
  borderRadius: 'card',
  boxShadow: 'float',
  '& > * + *': { mt: '2' },
});

const row = css({ display: 'flex', alignItems: 'center', justifyContent: 'space-between' });

function StatelySwitch() {
  const [sending, setSending] = useState(false);
  useEffect(() => (sending ? sendToStately() : undefined), [sending]);
  return (
    <div className={css({ pt: '3', borderTop: '1px solid {colors.line}' })}>
      <label className={row}>
        <b>Send to Stately’s inspector</b>
        <input
          type="checkbox"
          className={css({ w: '6', h: '6', accentColor: 'night' })}
          checked={sending}
          onChange={({ target }) => setSending(target.checked)}
        />
      </label>
      <p className={hint}>Opens stately.ai, and gives it whatever is typed into the site.</p>
    </div>
  );
}

/** What the visualizer can do to the running site. */
export function SiteSwitches() {
  const tabs = useTabs();
  const [faults, setFaults] = useState(readFaults);
  const count = Object.keys(faults).length;
  const applied = tabs.filter((tab) => JSON.stringify(tab.faults) === JSON.stringify(faults));

  function change(changed: Faults) {
    saveFaults(changed);
    setFaults(readFaults());
  }

  return (
    <Popover.Root positioning={{ placement: 'bottom-end' }}>
      <Popover.Trigger asChild>
        <Button size="sm" variant={count > 0 ? 'gold' : 'outline'}>
          <Zap size={16} /> Faults{count > 0 && ` (${count})`}
        </Button>
      </Popover.Trigger>
      <Popover.Positioner>
        <Popover.Content data-tone="light" className={content}>
          <Popover.Title className={css({ textStyle: 'h3' })}>Break the back end</Popover.Title>
          <output className={css({ display: 'block', color: 'muted' })}>
            In force in {applied.length} of {tabs.length} open tabs of{' '}
            <a href="/" target="_blank" className={link()}>
              the site
            </a>
            .
          </output>
          {(Object.keys(endpoints) as Endpoint[]).map((endpoint) => (
            <label key={endpoint} className={row}>
              {endpoint}
              <select
                className={select}
                value={faults[endpoint] ?? ''}
                onChange={({ target }) =>
                  change({
                    ...readFaults(),
                    [endpoint]: faultNames.find((name) => name === target.value),
                  })
                }
              >
                <option value="">works</option>
                {faultNames.map((fault) => (
                  <option key={fault}>{fault}</option>
                ))}
              </select>
            </label>
          ))}
          <Button size="sm" variant="outline" onClick={() => change({})}>
            Mend everything
          </Button>
          <StatelySwitch />
        </Popover.Content>
      </Popover.Positioner>
    </Popover.Root>
  );
}
