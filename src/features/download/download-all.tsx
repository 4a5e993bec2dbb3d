import { Download, FolderOpen } from 'lucide-react';
import { useState } from 'react';
import type { ShowcaseContent } from '#content/showcases/content.ts';
import { downloadWords } from '#content/showcases/words.ts';
import { css } from '#panda/css';
import { Button, ButtonAnchor } from '#ui/button.tsx';
import { late } from '#ui/late.tsx';
import { useLateSelector } from '#ui/use-late-selector.ts';
import type { DownloadActor } from './flow.ts';

const packer = late(() => import('./flow.ts'));

export function DownloadAll({ showcase }: { showcase: ShowcaseContent }) {
  const [actor, setActor] = useState<DownloadActor | null>(null);
  const packing = useLateSelector(actor, (state) => {
    if (!state?.matches('packing')) return undefined;
    const { progress } = state.context;
    return progress ? downloadWords.packing(progress.done, progress.all) : downloadWords.starting;
  });

  if (showcase.sharedFolder) {
    return (
      <ButtonAnchor href={showcase.sharedFolder} target="_blank" rel="noopener">
        <FolderOpen size={18} />
        {downloadWords.all}
      </ButtonAnchor>
    );
  }

  return (
    <Button
      aria-disabled={!!packing}
      className={css({ '@media (scripting: none)': { display: 'none' } })}
      onClick={() => packer.send({ type: 'download', showcase })}
    >
      <Download size={18} />
      {/* Alone in an element, a label still changes after the browser has translated it. */}
      <span>{packing ?? showcase.zip?.label}</span>
      <packer.Part ref={setActor} />
    </Button>
  );
}
