import { useHydrated } from '@tanstack/react-router';
import { useId, type ComponentProps, type MouseEvent } from 'react';
import { formCopy } from '#content/forms.ts';
import type { Stamp } from '#domain/forms/submission.ts';
import { createStamp } from '#effects/stamp.ts';
import { css, cx } from '#panda/css';
import { ErrorMessage } from './error-message.tsx';

type FormProps = Omit<ComponentProps<'form'>, 'onSubmit' | 'action'> & {
  /** `stamp` is lazy because it counts a try, which moving to the wizard's next step must not. */
  onSubmit: (stamp: () => Stamp) => void;
  /** Where the browser posts the form itself when there are no scripts. Without one it needs them. */
  action?: string;
};

const TRAP = 'trap';

/** Leaving a field can add an error line or drop the keyboard, which moves a button from under the finger. */
function keepFocus(event: MouseEvent) {
  const isTyping = document.activeElement?.matches('input, textarea');
  if (isTyping && event.target instanceof Element && event.target.closest('a, button'))
    event.preventDefault();
}

/** A field that people do not see, and robots fill in. */
export function Trap() {
  const id = useId();
  return (
    <div aria-hidden className={css({ srOnly: true })}>
      <label htmlFor={id}>{formCopy.trap}</label>
      <input id={id} name={TRAP} tabIndex={-1} autoComplete="off" />
    </div>
  );
}

export function Form({ onSubmit, className, children, ...props }: FormProps) {
  return (
    // With `method="dialog"`, Enter before the scripts arrive cannot put answers in the address.
    <form
      method={props.action ? 'post' : 'dialog'}
      noValidate={useHydrated()}
      className={cx(css({ position: 'relative' }), className)}
      onSubmit={(event) => {
        event.preventDefault();
        const trap = String(new FormData(event.currentTarget).get(TRAP) ?? '');
        onSubmit(() => createStamp(trap));
      }}
      onMouseDownCapture={keepFocus}
      {...props}
    >
      {!props.action && (
        <noscript className={css({ gridColumn: '1 / -1' })}>
          <ErrorMessage>{formCopy.needsScripts}</ErrorMessage>
        </noscript>
      )}
      {children}
      <Trap />
    </form>
  );
}
