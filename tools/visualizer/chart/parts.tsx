import { Minus, Plus } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import type { AnyStateNode } from 'xstate';
import { css } from '#panda/css';
import { childrenOf, destinationsOf, type Transition } from '#tools/visualizer/model/graph.ts';
import {
  briefly,
  activitiesOf,
  labelOf,
  labelText,
  stateName,
} from '#tools/visualizer/model/labels.ts';
import { Trigger } from './trigger.tsx';

const small = css({ display: 'block', fontSize: '12px', color: 'muted' });

const chip = css({
  maxW: '290px',
  minH: '6',
  px: '2',
  py: '0.5',
  bg: 'paper',
  border: '1px solid {colors.line}',
  borderRadius: '9px',
  textAlign: 'left',
  overflowWrap: 'anywhere',
  '&[data-status=open]': { bg: 'white', borderColor: 'ink', boxShadow: '0 2px 0 {colors.ink}' },
  '&[data-status=taken]': { bg: 'white', borderColor: 'cobalt' },
  '&[data-status=pointed]': {
    bg: 'white',
    borderColor: 'ruby',
    boxShadow: '0 2px 0 {colors.ruby}',
  },
});

type ChipProps = ComponentProps<'button'> & {
  transition: Transition;
  context: unknown;
  detailed: boolean;
};

export function TransitionChip({ transition, context, detailed, ...props }: ChipProps) {
  const label = labelOf(transition, context);
  const to = destinationsOf(transition).map(stateName).join(' and ');
  const route = to ? `from ${stateName(transition.source)} to ${to}` : undefined;
  return (
    <button
      type="button"
      className={chip}
      aria-label={`${labelText(label)}, ${route ?? `in ${stateName(transition.source)}`}`}
      {...props}
    >
      <Trigger label={detailed ? label : briefly(label)} />
      {detailed && label.actions.length > 0 && (
        <span className={small}>/ {label.actions.join(', ')}</span>
      )}
      {detailed && !to && transition.target && <span className={small}>↻ to itself</span>}
      {detailed && transition.description && <i className={small}>{transition.description}</i>}
    </button>
  );
}

export const frame = css({
  position: 'absolute',
  bg: 'white',
  border: '1px solid {colors.edge}',
  borderRadius: 'control',
  transition: 'background-color 0.15s, box-shadow 0.15s',
  '&[data-type=compound], &[data-type=parallel]': { bg: 'line/25' },
  '&[data-type=parallel]': { borderStyle: 'dashed' },
  '&[data-type=final]': { border: '4px double {colors.edge}' },
  '&[aria-current]': { borderColor: 'ink', boxShadow: '0 0 0 1px {colors.ink}' },
  '&[aria-current]:is([data-type=atomic], [data-type=final])': {
    bg: 'glow',
    boxShadow: '0 0 0 1px {colors.ink}, 0 0 28px 6px {colors.gold/65}',
    '@media (forced-colors: active)': { outline: '4px solid Highlight' },
  },
  '&[data-root]': { bg: 'paper', borderColor: 'line', borderRadius: 'card', boxShadow: 'none' },
});

const heading = css({
  display: 'grid',
  gridTemplateColumns: 'minmax(0, auto)',
  gap: '0.5',
  maxW: '460px',
  px: '3',
  py: '1',
  '&[data-parent=true]': { maxW: '190px' },
  '&[data-row=true]': { display: 'flex', alignItems: 'baseline', gap: '3', maxW: 'none' },
  '& > p': { maxW: '260px' },
});

type HeadingProps = {
  state: AnyStateNode;
  detailed: boolean;
  isParent: boolean;
  children: ReactNode;
};

/** A state's name, actions and effects. Its children are the transitions that stay in it. */
export function StateHeading({ state, detailed, isParent, children }: HeadingProps) {
  return (
    <div className={heading} data-parent={isParent} data-row={!state.parent && !detailed}>
      <p
        className={css({
          fontFamily: 'heading',
          fontSize: '17px',
          lineHeight: 1.2,
          fontWeight: 'medium',
        })}
      >
        {state.key}
        {!['atomic', 'compound'].includes(state.type) && (
          <i className={css({ ml: '2', fontSize: '13px', color: 'muted' })}>{state.type}</i>
        )}
      </p>
      {detailed && state.description && <p className={small}>{state.description}</p>}
      {(detailed ? activitiesOf(state) : []).map(({ when, text }) => (
        <p key={when + text} className={css({ fontSize: '12px' })}>
          <b className={css({ color: 'ruby', fontWeight: 'semibold' })}>{when}</b> {text}
        </p>
      ))}
      <div
        className={css({
          display: 'flex',
          flexWrap: 'wrap',
          alignItems: 'start',
          gap: '1',
          pb: '1',
          _empty: { display: 'none' },
        })}
      >
        {children}
      </div>
    </div>
  );
}

const fold = css({
  display: 'flex',
  alignItems: 'center',
  gap: '1.5',
  minH: '6',
  px: '1.5',
  bg: 'wash',
  borderRadius: 'sm',
  _hover: { bg: 'line' },
  '& [data-active=true]': { textDecoration: 'underline 2px', textUnderlineOffset: '3px' },
});

type FoldProps = {
  state: AnyStateNode;
  active: AnyStateNode[];
  isFolded: boolean;
  onClick: () => void;
};

/** Folded, it lists the states inside and underlines the active one. */
export function FoldButton({ state, active, isFolded, onClick }: FoldProps) {
  return (
    <button type="button" className={fold} aria-expanded={!isFolded} onClick={onClick}>
      <span className={css({ srOnly: true })}>Inside {state.key}: </span>
      {isFolded ? <Plus size={13} /> : <Minus size={13} />}
      {isFolded
        ? childrenOf(state).map((child) => (
            <span key={child.id} data-active={active.includes(child)}>
              {child.key}{' '}
            </span>
          ))
        : 'fold'}
    </button>
  );
}

export const startDot = css({ w: '3', h: '3', borderRadius: 'full', border: '6px solid' });

export const anyState = css({
  px: '5',
  py: '1',
  color: 'muted',
  fontStyle: 'italic',
  border: '1px dashed {colors.edge}',
  borderRadius: 'control',
});
