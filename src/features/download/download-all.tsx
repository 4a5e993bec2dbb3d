import { Download, FolderOpen } from 'lucide-react';
import { useState } from 'react';
import type { ShowcaseContent } from '#content/showcases/content.ts';
import { downloadWords } from '#content/showcases/words.ts';
import { css } from '#panda/css';
import { Button, ButtonAnchor } from '#ui/button.tsx';
import { toast } from '#ui/toast.ts';
import { addressesIn, isOurs } from './files.ts';

export function DownloadAll({ showcase }: { showcase: ShowcaseContent }) {
  // As a transition, packing would hold back every player and dialog that loads meanwhile.
  const [packing, setPacking] = useState<string>();

  if (showcase.sharedFolder) {
    return (
      <ButtonAnchor href={showcase.sharedFolder} target="_blank" rel="noopener">
        <FolderOpen size={18} />
        {downloadWords.all}
      </ButtonAnchor>
    );
  }

  const isAll = addressesIn(showcase).every(isOurs);

  async function pack() {
    setPacking(downloadWords.starting);
    try {
      const { saveShowcase } = await import('./pack.ts');
      await saveShowcase(showcase, (done, all) => setPacking(downloadWords.packing(done, all)));
      // This also takes the place of an earlier failure's toast.
      toast(downloadWords.saved);
    } catch {
      toast({ ...downloadWords.failed, tone: 'error' });
    }
    setPacking(undefined);
  }

  return (
    <Button
      aria-disabled={!!packing}
      className={css({ '@media (scripting: none)': { display: 'none' } })}
      onClick={() => packing || pack()}
    >
      <Download size={18} />
      {/* Alone in an element, a label still changes after the browser has translated it. */}
      <span>{packing ?? (isAll ? downloadWords.all : downloadWords.some)}</span>
    </Button>
  );
}
