import { Check, Copy } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import { copyWords } from '#content/showcases/words.ts';
import { css, cx } from '#panda/css';
import { Button } from '#ui/button.tsx';
import { useCopy } from './copy-provider.tsx';

const buttons = css({
  display: 'flex',
  flexWrap: 'wrap',
  gap: '2',
  mt: 'auto',
  pt: '5',
  containerType: 'inline-size',
  '& > *': { '@container (max-width: 24rem)': { flexGrow: 1 } },
});

// Both labels share one cell, so the button keeps its width when it reads "Copied!".
const labels = css({
  display: 'grid',
  '& > span': { display: 'flex', alignItems: 'center', justifyContent: 'center', gap: '2' },
  _after: {
    content: 'attr(data-resting)',
    h: '0',
    pl: '6',
    overflow: 'hidden',
    visibility: 'hidden',
  },
});

// Phones hide scrollbars, so a shadow says that there is more. The text's end covers it.
const scrollBox = css({
  overflowY: 'auto',
  p: { base: '4', md: '5' },
  borderRadius: 'control',
  border: '1px solid {colors.border}',
  bg: `linear-gradient(transparent, {colors.paper} 40%) bottom / 100% 3rem no-repeat local,
    linear-gradient(transparent, {colors.line}) bottom / 100% 1.75rem no-repeat {colors.paper}`,
});

type CopyableProps = {
  /** Names the text, and is unique on the page: "Short 2". */
  label: string;
  text: string;
  /** The button's words: "Copy Caption". */
  action: string;
  className?: string;
  /** The text has a maximum height, so the keyboard must be able to scroll it. */
  scrolls?: boolean;
  /** More buttons, beside the one that copies. */
  children?: ReactNode;
};

export function Copyable({ label, text, action, className, scrolls, children }: CopyableProps) {
  const { status, copy } = useCopy({ label, text });
  const shown = useRef<HTMLDivElement>(null);

  useEffect(() => {
    if (status === 'refused' && shown.current) getSelection()?.selectAllChildren(shown.current);
  }, [status]);

  const [Icon, words] = status === 'copied' ? [Check, copyWords.copied] : [Copy, action];
  return (
    <>
      <div
        ref={shown}
        className={cx(
          css({ whiteSpace: 'pre-line', overflowWrap: 'anywhere' }),
          scrolls && scrollBox,
          className,
        )}
        {...(scrolls && { role: 'region', 'aria-label': label, tabIndex: 0 })}
      >
        {text}
      </div>
      <div className={buttons}>
        <Button
          data-copies
          size="sm"
          aria-label={`${words} (${label})`}
          className={css({ '@media (scripting: none)': { display: 'none' } })}
          onClick={copy}
        >
          <span className={labels} data-resting={action}>
            <span>
              <Icon size={16} />
              <span>{words}</span>
            </span>
          </span>
        </Button>
        {children}
      </div>
      {status === 'refused' && (
        <p role="alert" className={css({ textStyle: 'small', color: 'danger', mt: '3' })}>
          {copyWords.refused}
        </p>
      )}
    </>
  );
}
