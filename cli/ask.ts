import { createInterface } from 'node:readline/promises';

/** Asks a yes-or-no question. With no terminal it throws, naming the `flag` that answers yes. */
export async function askToConfirm(question: string, flag = '--yes') {
  if (!process.stdin.isTTY)
    throw new Error(`${question} Nothing was changed. Add ${flag} to agree.`);
  const terminal = createInterface(process.stdin, process.stdout);
  const answer = await terminal.question(`\n${question} [y/N] `).finally(() => terminal.close());
  return /^y(es)?$/i.test(answer.trim());
}
