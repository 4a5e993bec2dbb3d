import { useId } from 'react';
import { css } from '#panda/css';

type ProgressProps = { label: string; value: number; max: number };

const bar = css({
  display: 'block',
  appearance: 'none',
  w: 'full',
  h: '1.5',
  mt: '2',
  overflow: 'hidden',
  bg: 'line',
  borderRadius: 'full',
  forcedColorAdjust: 'none',
  '&::-webkit-progress-bar': { bg: 'line' },
  '&::-webkit-progress-value': { bg: 'accent', borderRadius: 'full', transition: 'width 0.25s' },
  '&::-moz-progress-bar': { bg: 'accent', borderRadius: 'full' },
});

/** A native progress bar. Ark's loads the locale data, which holds up a slow phone for 100 ms. */
export function Progress({ label, value, max }: ProgressProps) {
  const id = useId();
  return (
    <div>
      <div
        className={css({
          display: 'flex',
          justifyContent: 'space-between',
          textStyle: 'small',
          color: 'fg.muted',
        })}
      >
        <span id={id} aria-live="polite">
          {label}
        </span>
        <span>{Math.round((100 * value) / max)}%</span>
      </div>
      <progress aria-labelledby={id} value={value} max={max} className={bar} />
    </div>
  );
}
