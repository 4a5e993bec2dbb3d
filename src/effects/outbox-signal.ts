import { onWindow } from './page-events.ts';

// Apart from the store, so that the first page can listen without loading it.
const SAVED = 'clerestory:outbox-saved';

export const announceSaved = () => dispatchEvent(new Event(SAVED));

export const onSaved = (listener: () => void) => onWindow([SAVED], listener);
