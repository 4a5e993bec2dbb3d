import type { LiveActor } from '#tools/visualizer/live/channel.ts';
import { select } from './panel.tsx';

export const STEPPER = 'stepper';

type SourceSelectProps = {
  actors: LiveActor[];
  /** The actor that shows while none is pinned. */
  followed?: LiveActor;
  source?: string;
  onChange: (source?: string) => void;
};

/** Chooses the stepper, whichever actor moved last, or one actor, which pins it. */
export function SourceSelect({ actors, followed, source, onChange }: SourceSelectProps) {
  return (
    <select
      aria-label="Source"
      className={select}
      value={source ?? (followed ? '' : STEPPER)}
      onChange={({ target }) => onChange(target.value || undefined)}
    >
      <option value={STEPPER}>Stepper</option>
      {followed && <option value="">Follow: {followed.path}</option>}
      {actors.map(({ id, path, hasEnded }, index) => (
        <option key={id} value={id}>
          {hasEnded ? 'Ended' : 'Live'} {index + 1}: {path}
        </option>
      ))}
    </select>
  );
}
