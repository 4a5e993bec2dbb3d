// A visitor who presses a dialog's button before the scripts arrive would wait for them, and only
// then for the dialog's own. This fetches the wizard's at the press, and the other dialogs share
// most of those files.
import { scriptData } from './data.ts';

const files = scriptData<string[]>();

function preload({ target }: Event) {
  if ('hydrated' in document.documentElement.dataset) return;
  if (!(target instanceof Element && target.closest('[aria-haspopup=dialog]'))) return;
  for (const href of files.splice(0))
    document.head.append(
      Object.assign(document.createElement('link'), { rel: 'modulepreload', href }),
    );
}

addEventListener('click', preload, true);
