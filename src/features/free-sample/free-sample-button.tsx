import { Button, type ButtonProps } from '#ui/button.tsx';
import { late } from '#ui/late.tsx';
import { actOrGo } from '#ui/no-scripts.tsx';

/** The shell mounts it, since a request can outlast the page that it was made on. */
export const wizard = late(() => import('./wizard.tsx'));

export function FreeSampleButton(props: ButtonProps) {
  return (
    <Button
      aria-haspopup="dialog"
      {...actOrGo(() => wizard.send({ type: 'open' }), '/free-sample')}
      {...props}
    />
  );
}
