import { use } from 'react';
import { Button, type ButtonProps } from '#ui/button.tsx';
import { OpenWizard } from './free-sample-provider.tsx';

export function FreeSampleButton(props: ButtonProps) {
  return <Button aria-haspopup="dialog" onClick={use(OpenWizard)} {...props} />;
}
