import { useId, type ReactNode } from 'react';
import { css } from '#panda/css';
import { passFocus } from './pass-focus.ts';

const box = css({
  p: '4',
  bg: 'wash',
  borderLeft: '4px solid {colors.gold}',
  borderRadius: 'sm',
  outline: 'none',
});

const answers = css({
  display: 'flex',
  flexWrap: 'wrap',
  gap: '2',
  mt: '4',
  '& > *': { flexGrow: 1, px: '4' },
});

function takeFocus(question: HTMLFieldSetElement | null) {
  const form = question?.form;
  question?.focus();
  return () => passFocus(question, () => form?.querySelector('[type=submit]'));
}

/** Replaces a form's button. Focus goes to the text, so a second Enter does not answer it. */
export function Question(props: { title: string; text: string; children: ReactNode }) {
  const id = useId();
  return (
    <fieldset ref={takeFocus} tabIndex={-1} aria-labelledby={id} className={box}>
      <div id={id}>
        <p className={css({ fontWeight: 'semibold' })}>{props.title}</p>
        <p className={css({ textStyle: 'small' })}>{props.text}</p>
      </div>
      <div className={answers}>{props.children}</div>
    </fieldset>
  );
}
