import { Captions, Clapperboard, FileText, type LucideIcon, Mic, Quote } from 'lucide-react';
import { languages } from './claims.ts';

/** What a free sample edit includes, in the order of `freeSampleTerms.deliverables`. */
export const deliverables: { icon: LucideIcon; label: string }[] = [
  { icon: Clapperboard, label: '3 short clips' },
  { icon: FileText, label: 'Transcribed text' },
  { icon: Quote, label: '2 quote pictures' },
  { icon: Mic, label: '1 podcast episode' },
  {
    icon: Captions,
    label: `1 landscape video, subtitled${languages && ` in ${languages}`}`,
  },
];
