export const now = () => Date.now();

/** The zone that the device claims to be in. A privacy browser says UTC. */
export function deviceZone() {
  const zone: string | undefined = new Intl.DateTimeFormat().resolvedOptions().timeZone;
  return zone && zone !== 'Etc/Unknown' ? zone : 'UTC';
}
