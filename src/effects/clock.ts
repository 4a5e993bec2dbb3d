export const now = () => Date.now();

/** The zone that the device claims to be in. A privacy browser says UTC. */
export const deviceZone = () => new Intl.DateTimeFormat().resolvedOptions().timeZone;
