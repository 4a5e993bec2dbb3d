import { Progress as ArkProgress } from '@ark-ui/react/progress';
import { css } from '#panda/css';

type ProgressProps = { label: string; value: number; max: number };

export function Progress({ label, value, max }: ProgressProps) {
  return (
    <ArkProgress.Root value={value} max={max} translations={{ value: () => label }}>
      <div
        className={css({
          display: 'flex',
          justifyContent: 'space-between',
          textStyle: 'small',
          color: 'fg.muted',
        })}
      >
        <ArkProgress.Label aria-live="polite">{label}</ArkProgress.Label>
        <span>{Math.round((100 * value) / max)}%</span>
      </div>
      <ArkProgress.Track className={css({ mt: '2', h: '1.5', bg: 'line', borderRadius: 'full' })}>
        <ArkProgress.Range
          className={css({
            h: 'full',
            borderTop: '{sizes.1.5} solid {colors.accent}',
            borderRadius: 'full',
            overflow: 'hidden',
            bg: 'accent',
            transition: 'width 0.25s',
          })}
        />
      </ArkProgress.Track>
    </ArkProgress.Root>
  );
}
