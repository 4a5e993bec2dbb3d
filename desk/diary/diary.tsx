import { css } from '#panda/css';
import type { OwnerCall } from '#server/calendar/calls.ts';
import type { HoursView } from '#server/calendar/owner-hours.ts';
import { endingOf, useCall } from '#desk/flows/call.ts';
import { useReading } from '#desk/flows/reading.ts';
import { Empty } from '#desk/parts/empty.tsx';
import { FocusedOutcome } from '#desk/parts/outcome.tsx';
import { Page } from '#desk/parts/page.tsx';
import { Reading } from '#desk/parts/reading.tsx';
import { eyebrow, quiet, ruledList } from '#desk/parts/styles.ts';
import { inZone, ourPlace } from '#desk/times.ts';
import { Call } from './call.tsx';
import { Hours } from './hours.tsx';

const columns = css({
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr)',
  alignItems: 'start',
  gap: '8',
  lg: { gridTemplateColumns: 'minmax(0, 1fr) 24rem' },
});

const weekOf = ({ startsAt }: OwnerCall) =>
  inZone(startsAt).startOf('week').toFormat("'Week of' LLLL d, yyyy");

function Calls({
  calls,
  collisions = [],
}: {
  calls: OwnerCall[];
  collisions?: HoursView['collisions'];
}) {
  const flow = useCall(calls);
  const ending = endingOf(flow.state);
  return (
    <div>
      {ending && <FocusedOutcome>{ending}</FocusedOutcome>}
      {calls.length === 0 && (
        <Empty title="No calls ahead">
          Visitors can book within your hours. Each call appears here, with their time beside yours.
        </Empty>
      )}
      {[...new Set(calls.map(weekOf))].map((week) => (
        <section key={week} className={css({ mb: '7' })}>
          <h2 className={eyebrow}>{week}</h2>
          <ul className={ruledList}>
            {calls
              .filter((call) => weekOf(call) === week)
              .map((call) => (
                <Call
                  key={call.id}
                  {...flow}
                  call={call}
                  conflict={collisions.find(({ id }) => id === call.id)?.conflict}
                />
              ))}
          </ul>
        </section>
      ))}
    </div>
  );
}

export function Diary() {
  const calls = useReading('calls');
  const hours = useReading('hours');
  return (
    <Page title="Diary" aside={<p className={quiet}>Times are {ourPlace}’s.</p>}>
      <Reading of={calls}>
        {(answer) => (
          <div className={columns}>
            <Calls calls={answer.calls} collisions={hours.answer?.collisions} />
            <div>
              <Reading of={calls.error ? { ...hours, error: undefined } : hours}>
                {(view) => <Hours {...view} />}
              </Reading>
            </div>
          </div>
        )}
      </Reading>
    </Page>
  );
}
