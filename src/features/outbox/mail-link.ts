import { contactLinks } from '#content/brand.ts';
import { outboxCopy, requestWords } from '#content/outbox.ts';
import type { ShownLead } from '#machines/outbox.ts';

/** Chromium on Windows ignores a longer mail link. */
const MAX_LENGTH = 2000;

type Lines = [label: string, answer: string][];

/** A payload's answers by their keys, however deep. What was typed wins over the part that was used. */
function answersIn(payload: object): Record<string, unknown> {
  const groups = Object.values(payload).filter((value) => value instanceof Object);
  const answers = Object.assign({}, payload, ...groups.filter((group) => !Array.isArray(group)));
  return { videoUrl: answers.video_url, ...answers };
}

function linesOf({ form, payload, own }: ShownLead): Lines {
  // Someone else's answers stay private: they get the empty form.
  const answers = own ? answersIn(payload) : {};
  // Only a message that was given a subject has that key.
  const labels = Object.entries(requestWords[form].labels).filter(
    ([key]) => key !== 'subject' || answers.subject,
  );
  return labels.map(([key, label]) => [label, String(answers[key] ?? '')]);
}

/** A filled-in email for waiting requests. An answer that cannot fit is asked for, never cut. */
export function mailLink(leads: ShownLead[]) {
  const own = leads.filter((lead) => lead.own);
  const listed = own.length > 0 ? own : leads.slice(0, 1);
  const subject = [...new Set(listed.map(({ form }) => requestWords[form].subject))].join(', ');
  const lines = listed.flatMap(linesOf);
  function compose() {
    const body = lines.map((line) => line.join(': ').replaceAll(/\r?\n/g, '\r\n')).join('\r\n');
    return `${contactLinks.email}?subject=${encodeURIComponent(subject)}&body=${encodeURIComponent(body)}`;
  }
  const size = ([, answer]: Lines[number]) => encodeURIComponent(answer).length;
  for (const line of lines.toSorted((a, b) => size(b) - size(a))) {
    if (compose().length > MAX_LENGTH) line[1] = outboxCopy.tooLong;
  }
  return compose();
}
