import { defineRecipe } from '@pandacss/dev';

const pressable = {
  display: 'inline-flex',
  alignItems: 'center',
  justifyContent: 'center',
  // Transparent, so that forced colours have an edge to draw.
  border: '1px solid transparent',
  borderRadius: 'full',
  transition: 'background-color 0.15s, border-color 0.15s',
  '&:is(:disabled, [aria-disabled=true])': { opacity: 0.5, cursor: 'not-allowed' },
};

const hovered = '&:hover:not(:disabled, [aria-disabled=true])';

const button = defineRecipe({
  className: 'button',
  base: {
    ...pressable,
    gap: '2.5',
    py: '2',
    fontWeight: 'semibold',
    lineHeight: 1.25,
    textAlign: 'center',
    // A label that wraps breaks near its middle, so a time at its end stays whole.
    textWrap: 'balance',
  },
  variants: {
    variant: {
      solid: { bg: 'action', color: 'action.fg', [hovered]: { bg: 'action.hover' } },
      gold: { bg: 'gold', color: 'night', [hovered]: { bg: 'glow' } },
      outline: {
        color: 'fg',
        borderColor: 'border.control',
        [hovered]: { bg: 'wash', borderColor: 'fg' },
      },
    },
    size: {
      md: { minH: 'control', px: '6', fontSize: '1rem' },
      sm: { minH: '11', px: '5', fontSize: 'sm' },
    },
  },
  defaultVariants: { variant: 'solid', size: 'md' },
  staticCss: ['*'],
});

const iconButton = defineRecipe({
  className: 'icon-button',
  base: { ...pressable, flexShrink: 0, w: '11', h: '11', color: 'fg', [hovered]: { bg: 'wash' } },
});

const card = defineRecipe({
  className: 'card',
  base: {
    bg: 'surface',
    border: '1px solid {colors.border}',
    borderRadius: 'card',
    p: 'clamp(1.25rem, 1rem + 1.2vw, 1.875rem)',
  },
});

const link = defineRecipe({
  className: 'link',
  base: {
    textDecoration: 'underline',
    textDecorationThickness: '1px',
    textUnderlineOffset: '0.2em',
    _hover: { color: 'accent' },
  },
});

const column = defineRecipe({
  className: 'column',
  description: "The page's centred content column.",
  base: { w: 'min(100% - 2 * {spacing.gutter}, {sizes.content})', mx: 'auto' },
});

export const recipes = { button, iconButton, card, link, column };
