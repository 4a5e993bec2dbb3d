import { useEffect, useEffectEvent, useId, useRef, type ReactNode } from 'react';
import type { DeskError } from '#machines/parts/desk-error.ts';
import { css } from '#panda/css';
import { Button, type ButtonProps } from '#ui/button.tsx';
import { Outcome } from './outcome.tsx';
import { buttonRow } from './styles.ts';

/** Ignores the second half of a double click, which may land on a newer state than the first. */
export const SmallButton = ({ onClick, ...props }: ButtonProps) => (
  <Button
    variant="outline"
    size="sm"
    {...props}
    onClick={(event) => (event.detail > 1 ? event.preventDefault() : onClick?.(event))}
  />
);

const panel = css({
  order: 1,
  flexBasis: '100%',
  minW: '0',
  mt: '1',
  p: '4',
  textStyle: 'small',
  overflowWrap: 'anywhere',
  bg: 'sand',
  borderRadius: 'control',
  outline: 'none',
  scrollMarginBlock: '20',
});

type QuestionProps = {
  question: ReactNode;
  yes: string;
  no: string;
  onYes: (fields: FormData, form: HTMLFormElement) => void;
  onNo: () => void;
  onEdit?: () => void;
  canAnswer?: boolean;
  canDismiss?: boolean;
  error?: DeskError;
  children?: ReactNode;
};

/** Opens under its button, which stays where it is, so a second tap cannot land on the answer. */
export function Question({ question, yes, no, onYes, onNo, onEdit, ...rest }: QuestionProps) {
  const { canAnswer = true, canDismiss = true, error, children } = rest;
  const id = useId();
  const form = useRef<HTMLFormElement>(null);
  const onKeyDown = useEffectEvent(({ key }: KeyboardEvent) => key === 'Escape' && onNo());

  useEffect(() => {
    const opener = document.activeElement;
    form.current?.focus({ preventScroll: true });
    addEventListener('keydown', onKeyDown);
    return () => {
      removeEventListener('keydown', onKeyDown);
      if (document.activeElement === document.body && opener instanceof HTMLElement) opener.focus();
    };
  }, []);

  // The form grows when the server's count or error arrives, so it is scrolled into view again.
  useEffect(() => {
    if (!form.current?.contains(document.activeElement)) return;
    form.current.scrollIntoView({ block: 'nearest' });
    form.current.querySelector<HTMLElement>('[aria-invalid=true]')?.focus();
  }, [canAnswer, error]);

  return (
    <form
      ref={form}
      tabIndex={-1}
      aria-labelledby={id}
      className={panel}
      onChange={onEdit}
      onSubmit={(event) => {
        event.preventDefault();
        onYes(new FormData(event.currentTarget), event.currentTarget);
      }}
    >
      <p id={id} aria-live="polite" className={css({ mb: '3' })}>
        {question}
      </p>
      {children}
      <div className={buttonRow}>
        <SmallButton type="submit" variant="solid" aria-disabled={!canAnswer}>
          {yes}
        </SmallButton>
        <SmallButton aria-disabled={!canDismiss} onClick={onNo}>
          {no}
        </SmallButton>
        <Outcome error={error} />
      </div>
    </form>
  );
}
