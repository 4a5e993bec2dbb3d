// Marking as spam or erasing everything that the filters match, in one request.
import {
  counted,
  describeEffects,
  describeSenders,
  describeSpamOutcome,
  type SelectionPreview,
  type SpamOutcome,
} from '#domain/selection.ts';
import { askToConfirm } from '#cli/ask.ts';
import type { OwnerClient } from '#cli/owner-client.ts';
import { forTerminal } from './summary.ts';

export type Filters = Record<string, string>;

/**
 * Describes the selection and, in a terminal, asks for confirmation. Resolves to the selection to
 * act on.
 */
async function confirm(owner: OwnerClient, verb: string, filters: Filters, yes: boolean) {
  // In a script, a variable that was never set would otherwise widen the selection.
  const blank = Object.keys(filters).find((name) => !filters[name]?.trim());
  if (blank) throw new Error(`--${blank} is blank, so nothing was changed.`);
  const preview = await owner.call<SelectionPreview>(`selection?${new URLSearchParams(filters)}`);
  if (preview.leads === 0) return void console.log('No leads.');

  console.log(`${counted(preview.leads, 'lead')}. ${forTerminal(describeSenders(preview))}`);
  console.log(describeEffects(preview).join(' '));
  if (yes || !process.stdin.isTTY || (await askToConfirm(`${verb}?`)))
    return { ...filters, upTo: preview.upTo };
  return void console.log('Nothing was changed.');
}

export async function markAllSpam(owner: OwnerClient, filters: Filters, yes = false) {
  const where = await confirm(owner, 'Mark as spam', filters, yes);
  if (!where) return;
  const outcome = await owner.call<SpamOutcome>('mark', { status: 'spam', where });
  console.log(describeSpamOutcome(outcome));
}

export async function erase(
  owner: OwnerClient,
  [email, ...others]: string[],
  filters: Filters,
  { yes = false },
) {
  if (others.length > 0 || (!email && Object.keys(filters).length === 0))
    throw new Error('Give one email address to erase, or a filter such as --status spam.');
  const where = email ? { email } : await confirm(owner, 'Erase for good', filters, yes);
  if (!where) return;
  const { erased } = await owner.call<{ erased: number }>('erase', email ? where : { where });
  console.log(`Erased ${counted(erased, 'record')}${email ? ` about ${email}` : ''}.`);
}
