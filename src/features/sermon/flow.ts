import { sermonToasts } from '#content/sermon.ts';
import { plainFlow } from '#features/form/plain-flow.ts';

export const sermonFlow = plainFlow('sermon', sermonToasts);
