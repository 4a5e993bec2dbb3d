/** The older way to copy, and the only one on plain HTTP. */
function copyThroughField(text: string) {
  const focused = document.activeElement;
  const field = Object.assign(document.createElement('textarea'), { value: text, readOnly: true });
  Object.assign(field.style, { position: 'fixed', top: '0', opacity: '0' });
  document.body.append(field);
  field.select();
  const copied = document.execCommand('copy');
  field.remove();
  if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
  if (!copied) throw new Error('The browser refused to copy');
}

async function write(text: string) {
  if (navigator.clipboard) await navigator.clipboard.writeText(text);
  else copyThroughField(text);
}

const writes = new Map<string, Promise<void>>();

/** WebKit allows a write only during the press, when the machine may not have loaded yet. */
export function startWriting(text: string) {
  const written = write(text);
  // `finishWriting` reports the error to the machine later.
  written.catch(() => {});
  writes.set(text, written);
}

/** Rejects when the browser refused the last write of this text. */
export const finishWriting = async (text: string) => writes.get(text);
