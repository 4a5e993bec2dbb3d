// Left to itself, the bundler makes a file of each shared module, and Home waits on 25 requests in
// place of 5. Joining the modules that are used together makes its buttons work over a second sooner
// on a slow phone. A new module needs no entry here: at worst it costs one more request.
import type { Rolldown } from 'vite';

/** Matches the modules in a folder whose names start with one of these. */
const inside = (folder: string, ...names: string[]) => `${folder}/(${names.join('|')})`;

function group(name: string, paths: string[], minShareCount = 1): Rolldown.CodeSplittingGroup {
  const pattern = new RegExp(paths.join('|'));
  return { name, minShareCount, test: (id) => pattern.test(id.replaceAll('\\', '/')) };
}

const ark = '@ark-ui/react/dist';

/** A group also takes whatever its modules import, unless an earlier group has it. */
export const chunks = [
  { name: 'entry', tags: ['$initial'] },
  // Nearly every page uses these. A module joins only if at least five pages share it.
  group(
    'base',
    [
      'lucide-react',
      inside('src/content', 'cannot-tell', 'claims', 'labels', 'plan'),
      inside('src/sections', 'section', 'card-grid', 'checklist'),
      'src/ui/hero-art',
    ],
    5,
  ),
  // The other sections are kept apart, since the form pages have no bytes to spare for them.
  group(
    'sections',
    [
      'src/sections/(?!summary|direct-lines|form-page|long-read|testimonials)',
      'src/ui/arch-window',
    ],
    2,
  ),
  // Home shares these with Pricing, the wizard and the showcases, which need no other section.
  group('proof', ['src/features/video/video', 'src/sections/testimonials', 'content/deliverables']),
  group('xstate', [inside('node_modules', 'xstate', '@xstate'), 'src/effects/visit']),
  // Ark's dialogs, tabs, toasts and pickers share these.
  group(
    'widgets',
    [
      inside('@zag-js', 'react', 'core', 'utils', 'dom-query', 'focus-visible', 'anatomy'),
      inside(ark, 'utils', 'providers/locale', 'components/presence', 'components/portal'),
      inside(ark, '_virtual', 'components/factory', 'components/field'),
    ],
    3,
  ),
  group('forms', [
    'valibot',
    'src/ui/field',
    'domain/forms/fields',
    inside('machines/parts', 'dialog', 'draft', 'sending', 'saving'),
    inside('src/effects', 'storage', 'drafts', 'endpoints', 'counter'),
    inside('src/effects', 'post-lead', 'outbox-store', 'in-flight'),
    inside('src/features/form', 'flow', 'form', 'use-form', 'question', 'input-kinds', 'lead-flow'),
    inside('src/features/form', 'error-message', 'privacy-note', 'submit-button', 'quoting'),
    'src/features/outbox/loaded-forms',
  ]),
  group('plain-form', ['src/features/form/plain-']),
  group('calls', [
    'domain/booking/choice',
    inside('src/effects', 'book', 'clock', 'call-link'),
    inside('src/features', 'form/call-time', 'booking/(use-schedule|call-card|wording)'),
  ]),
  group('dialog', ['src/ui/dialog']),
  group('free-sample', ['src/features/free-sample/flow']),
] satisfies Rolldown.CodeSplittingGroup[];
