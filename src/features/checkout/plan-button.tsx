import { useDeferredDialog } from '#features/form/deferred-dialog.ts';
import { Button, type ButtonProps } from '#ui/button.tsx';

/** Opens the plan's checkout form, which loads after the page. */
export function PlanButton(props: ButtonProps) {
  const { loaded, presses, press } = useDeferredDialog(() => import('./plan-dialog.tsx'));
  return (
    <>
      <Button aria-haspopup="dialog" onClick={press} {...props} />
      {loaded && <loaded.PlanDialog presses={presses} />}
    </>
  );
}
