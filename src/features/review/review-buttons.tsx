import type { Review } from '#content/showcases/content.ts';
import { clientWords } from '#content/showcases/words.ts';
import { css } from '#panda/css';
import { Button } from '#ui/button.tsx';
import { late } from '#ui/late.tsx';

const live = late(() => import('./live-review.tsx'));

const row = css({
  display: 'flex',
  flexWrap: 'wrap',
  gap: '3',
  '& > button': { smDown: { w: 'full' } },
  '&:has([data-approved]) > button:first-of-type': { display: 'none' },
});

/** The flow is loaded late, so that it costs a prospect's page nothing. */
export const ReviewButtons = ({ page, pieces }: Review) => (
  <div className={row}>
    <live.Part page={page} pieces={pieces} />
    <Button onClick={() => live.send({ type: 'approve', page })}>{clientWords.approve}</Button>
    <Button variant="outline" aria-haspopup="dialog" onClick={() => live.send({ type: 'open' })}>
      {clientWords.askForChange}
    </Button>
  </div>
);
