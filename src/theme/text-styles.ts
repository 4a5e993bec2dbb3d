import { defineTextStyles } from '@pandacss/dev';

const heading = (fontSize: string, lineHeight: number, letterSpacing: string) => ({
  value: { fontFamily: 'heading', fontWeight: 'heading', fontSize, lineHeight, letterSpacing },
});

export const textStyles = defineTextStyles({
  display: heading('clamp(2.375rem, 1.5rem + 4.2vw, 5rem)', 1.04, '-0.025em'),
  h1: heading('clamp(2.25rem, 1.6rem + 2.9vw, 4rem)', 1.06, '-0.022em'),
  h2: heading('clamp(1.875rem, 1.35rem + 2.2vw, 3.25rem)', 1.08, '-0.02em'),
  h3: heading('clamp(1.375rem, 1.28rem + 0.4vw, 1.625rem)', 1.18, '-0.012em'),
  figure: heading('clamp(2.125rem, 1.9rem + 1vw, 2.75rem)', 1.1, '-0.02em'),
  lead: { value: { fontSize: 'clamp(1.125rem, 1.07rem + 0.25vw, 1.25rem)', lineHeight: 1.6 } },
  body: { value: { fontSize: 'md', lineHeight: 1.6 } },
  small: { value: { fontSize: 'sm', lineHeight: 1.5 } },
  label: { value: { fontSize: 'sm', fontWeight: 'semibold', lineHeight: 1.4 } },
  eyebrow: {
    value: {
      fontSize: 'xs',
      fontWeight: 'semibold',
      lineHeight: 1.5,
      letterSpacing: '0.13em',
      textTransform: 'uppercase',
    },
  },
});
