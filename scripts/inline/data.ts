/** What the build passed to the inline script that is running. */
export const scriptData = <Data>(): Data =>
  JSON.parse(document.currentScript?.dataset.json ?? 'null');
