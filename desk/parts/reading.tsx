import type { ReactNode } from 'react';
import { css } from '#panda/css';
import { Button } from '#ui/button.tsx';
import type { ReadingOf } from '#desk/flows/reading.ts';
import { describeError } from './errors.ts';

const notice = css({
  mb: '5',
  p: '5',
  bg: 'surface',
  border: '1px solid {colors.danger}',
  borderRadius: 'card',
});

const stale = css({ transition: 'opacity 0.15s 0.3s', '&[aria-busy=true]': { opacity: 0.6 } });

// Delayed like `stale`, so that a quick response causes no flicker.
const loading = css({
  display: 'block',
  py: '6',
  color: 'fg.muted',
  animation: 'fade 0.2s 0.3s backwards',
});

type ReadingProps<Answer> = {
  of: ReadingOf<Answer>;
  children: (answer: Answer) => ReactNode;
};

/** Shows a reading's answer, a loading message or an error. */
export function Reading<Answer>({ of, children }: ReadingProps<Answer>) {
  const { answer, error, isWaiting, isReading, refresh } = of;
  const [title, advice] = error ? describeError(error) : [];
  return (
    <>
      {error && (
        <div className={notice}>
          <div role="alert">
            <h2 className={css({ textStyle: 'h3' })}>{title}</h2>
            <p className={css({ mt: '1', mb: '4', textStyle: 'small', color: 'fg.muted' })}>
              {advice} {answer !== undefined && 'Below is what was last read.'}
            </p>
          </div>
          <Button variant="outline" size="sm" aria-disabled={isReading} onClick={refresh}>
            Try again
          </Button>
        </div>
      )}
      {answer === undefined ? (
        !error && (
          <output className={loading}>Loading… The first opening can take a few seconds.</output>
        )
      ) : (
        <div aria-busy={isWaiting} className={stale}>
          {children(answer)}
        </div>
      )}
    </>
  );
}
