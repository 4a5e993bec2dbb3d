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

/** Rejects when the browser refuses. */
export async function writeClipboard(text: string) {
  if (navigator.clipboard) await navigator.clipboard.writeText(text);
  else copyThroughField(text);
}
