import { readFileSync } from 'node:fs';
import { atLine, type Messages } from './messages.ts';

/** Reads a file that an owner typed. One that is not UTF-8 is an error, at its first bad line. */
export function readText(file: string, { errors }: Messages) {
  const text = new TextDecoder().decode(readFileSync(file));
  const unreadable = text.split('\n').findIndex((line) => /\ufffd|\0/.test(line));
  if (unreadable === -1) return text.normalize().replaceAll(/\r\n?/g, '\n');
  const remedy = 'Use Save As, and choose plain text with the encoding UTF-8.';
  errors.push(atLine(file, unreadable + 1, `some letters cannot be read. ${remedy}`));
  return undefined;
}
