import { Link } from '@tanstack/react-router';
import { CalendarPlus, Download, Mail, MailX } from 'lucide-react';
import type { Ref } from 'react';
import { confirmationCopy as copy } from '#content/booking.ts';
import { contactLinks } from '#content/brand.ts';
import type { Call } from '#domain/booking/call.ts';
import { Quoting } from '#features/form/quoting.tsx';
import { link } from '#panda/recipes';
import { ButtonAnchor } from '#ui/button.tsx';
import { calendarLinks, linkTo, type CalendarFile } from './calendar-event.ts';
import { buttonRow, CallCard, CallFacts, CallTime, Fact, footnote } from './call-card.tsx';

type ConfirmationProps = {
  call: Call;
  heading: Ref<HTMLHeadingElement>;
  calendarFile?: CalendarFile;
  onBookAnother: () => void;
};

export function Confirmation({ call, heading, calendarFile, onBookAnother }: ConfirmationProps) {
  const { file, google } = calendarLinks(call, calendarFile);

  return (
    <CallCard eyebrow={copy.eyebrow} title={<CallTime call={call} />} heading={heading}>
      <CallFacts call={call}>
        {call.emailHeld && call.token ? (
          <Fact icon={MailX}>
            {copy.emailHeld}{' '}
            <Link to="/booking" hash={call.token} className={link()}>
              {linkTo(call.token)}
            </Link>
          </Fact>
        ) : (
          <Fact icon={Mail}>
            <Quoting answer={call.email} sentence={copy.email} />
          </Fact>
        )}
      </CallFacts>
      <div className={buttonRow}>
        <ButtonAnchor {...file}>
          <Download size={18} />
          {copy.calendarFile}
        </ButtonAnchor>
        <ButtonAnchor variant="outline" {...google}>
          <CalendarPlus size={18} />
          {copy.google}
        </ButtonAnchor>
      </div>
      <p className={footnote}>
        {copy.change.question}{' '}
        {call.token ? (
          <Link to="/booking" hash={call.token} className={link()}>
            {copy.change.link}
          </Link>
        ) : (
          <a href={contactLinks.email} className={link()}>
            {copy.change.noLink}
          </a>
        )}{' '}
        ·{' '}
        <button type="button" className={link()} onClick={onBookAnother}>
          {copy.another}
        </button>
      </p>
    </CallCard>
  );
}
