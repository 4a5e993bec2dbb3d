import { Download } from 'lucide-react';
import { IconButton } from '#ui/icon-button.tsx';
import type { Subject } from '#tools/visualizer/model/machines.ts';
import { pathOf } from '#tools/visualizer/model/path.ts';
import { toJson, type Step } from '#tools/visualizer/model/step.ts';

type SavePathProps = { subject: Subject; steps: Step[]; onMessage: (message: string) => void };

export function SavePath({ subject, steps, onMessage }: SavePathProps) {
  function save() {
    if (steps[0]?.event.type !== 'xstate.init')
      return onMessage(
        'This log has lost its first steps. Reload the site and go through it again.',
      );
    const text = `${toJson(pathOf(subject.machine, steps))}\n`;
    const href = `data:application/json,${encodeURIComponent(text)}`;
    Object.assign(document.createElement('a'), { href, download: `${subject.name}.json` }).click();
    onMessage(
      'Move the file to tests/model/saved/, and npm test replays it. It holds what was typed.',
    );
  }
  return (
    <IconButton label="Save as a test" onClick={save}>
      <Download size={18} />
    </IconButton>
  );
}
