/** What reading an owner's files has to tell them. An error stops the page; a note does not. */
export type Messages = { errors: string[]; notes: string[] };

export const atLine = (file: string, line: number, message: string) =>
  `${file}, line ${line}: ${message}`;
