import { Reply } from 'lucide-react';
import { agency } from '#domain/agency.gen.ts';
import { css } from '#panda/css';
import { ButtonAnchor } from '#ui/button.tsx';

type ReplyProps = { email: string; heading: string; links: string[] };

/** An address may hold `?` and `&`, which would add recipients or a body if left as they are. */
function replyLink({ email, heading, links }: ReplyProps) {
  const body =
    links.length > 0
      ? `&body=${encodeURIComponent(['Here is your page:', ...links].join('\r\n'))}`
      : '';
  return `mailto:${encodeURIComponent(email).replace('%40', '@')}?subject=${encodeURIComponent(`${agency}: ${heading}`)}${body}`;
}

export const ReplyButton = (props: ReplyProps) => (
  <ButtonAnchor
    variant="gold"
    size="sm"
    href={replyLink(props)}
    className={css({ w: { base: 'full', sm: 'fit-content' } })}
  >
    <Reply size={18} aria-hidden />
    Reply
  </ButtonAnchor>
);
