import { css } from '#panda/css';

const numerals = css({
  display: 'block',
  textStyle: 'display',
  fontSize: 'clamp(4.5rem, 2.5rem + 8vw, 9.5rem)',
  color: 'accent',
});

export function LargeFigure({ value, label }: { value: string; label: string }) {
  return (
    <p className={css({ textStyle: 'lead', mb: { base: '9', lg: '0' } })}>
      <span className={numerals}>{value}</span> {label}
    </p>
  );
}
