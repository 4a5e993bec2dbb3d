import type { DeskError } from '#machines/parts/desk-error.ts';

/** What has happened, and what to do about it. */
export function describeError({ kind, message, fields = {} }: DeskError): [string, string] {
  switch (kind) {
    case 'stopped':
      return [
        'The desk has stopped',
        'Run “npm run desk” again, and open the address that it prints.',
      ];
    case 'offline':
      return [
        'The server is not answering',
        `${message} Check your connection, or run “npm run doctor”.`,
      ];
    case 'key':
      return [
        'This page needs the desk’s key',
        'Open the whole address that “npm run desk” printed. The key is new each time the desk starts.',
      ];
    case 'token':
      return [
        'The server refused your token',
        'Set OWNER_TOKEN in .env to the value that the server has, and start the desk again.',
      ];
    case 'gone':
      return ['This is not here', 'The lead may have been erased.'];
    case 'refused':
      return /no such \w+ route/.test(message)
        ? ['The server is older than this desk', 'Push the migrations and deploy the functions.']
        : ['This cannot be shown', Object.values(fields).join('. ') || message];
  }
}

/** The same, as one line about something that the owner tried to do. */
export function errorLine(error: DeskError) {
  const [title, advice] = describeError(error);
  return error.kind === 'refused' || error.kind === 'gone' ? advice : `${title}. ${advice}`;
}
