// A visitor who presses a button before the scripts arrive would wait for them, and only then for
// the scripts of what the button opens. This fetches those at the press.
import { scriptData } from './data.ts';

const files = scriptData<[selector: string, files: string[]][]>();

function preload({ target }: Event) {
  if ('hydrated' in document.documentElement.dataset || !(target instanceof Element)) return;
  const [, wanted] = files.find(([selector]) => target.closest(selector)) ?? [];
  // They queue behind the page's own scripts, so the page hydrates while they download.
  const preloading = { rel: 'modulepreload', fetchPriority: 'low' };
  for (const href of wanted?.splice(0) ?? [])
    document.head.append(Object.assign(document.createElement('link'), preloading, { href }));
}

addEventListener('click', preload, true);
