// The card in which a call is shown, on its confirmation and behind its link.
import { Globe, Link2, Phone, Video, type LucideIcon } from 'lucide-react';
import { useId, type ReactNode, type Ref } from 'react';
import { art } from '#content/art.ts';
import { confirmationCopy as copy } from '#content/booking.ts';
import { brand, contactLinks } from '#content/brand.ts';
import { css, cx } from '#panda/css';
import { link } from '#panda/recipes';
import { visitorMustCall, type ShownCall } from './calendar-event.ts';
import { timeInWords } from '#features/form/call-time.ts';
import { zoneInWords } from './wording.ts';

const frame = css({
  display: 'grid',
  gridTemplateColumns: { base: 'minmax(0, 1fr)', md: '17rem minmax(0, 1fr)' },
  maxW: '60rem',
  minH: { md: '30rem' },
  mx: 'auto',
  bg: 'surface',
  border: '1px solid {colors.border}',
  borderRadius: 'card',
  boxShadow: 'card',
  animation: 'fade 0.3s',
});

const glass = css({
  hideBelow: 'md',
  w: 'full',
  // The picture loads late, and must not change the card's height when it does.
  h: '0',
  minH: 'full',
  objectFit: 'cover',
  bg: 'night',
  borderLeftRadius: 'card',
});

// The middle of a short screen is still under the toast that comes with a booking.
const belowToast = css({ '@media (max-height: 760px)': { scrollMarginTop: '13rem' } });

export const buttonRow = css({
  display: 'flex',
  flexWrap: 'wrap',
  gap: '3',
  mt: '8',
  '& > *': { flexGrow: 1 },
});

export const footnote = css({
  mt: '6',
  textStyle: 'small',
  color: 'fg.muted',
  '& a': { display: 'inline-block' },
});

type CallCardProps = {
  eyebrow: string;
  title: ReactNode;
  heading: Ref<HTMLHeadingElement>;
  children?: ReactNode;
};

export function CallCard({ eyebrow, title, heading, children }: CallCardProps) {
  const id = useId();
  return (
    <section data-keep-clear aria-labelledby={id} className={frame}>
      <img src={art('star', 'tall')} alt="" loading="lazy" className={glass} />
      <div className={css({ alignSelf: 'center', p: { base: '5', sm: '10' } })}>
        <h2 id={id} ref={heading} tabIndex={-1} className={belowToast}>
          <span className={css({ display: 'block', mb: '3', textStyle: 'eyebrow', color: 'tick' })}>
            {eyebrow}
          </span>{' '}
          <span className={css({ display: 'block', textStyle: { base: 'h3', sm: 'figure' } })}>
            {title}
          </span>
        </h2>
        {children}
      </div>
    </section>
  );
}

export function CallTime({ call }: { call: ShownCall }) {
  const [date, time] = timeInWords(call);
  return (
    <>
      {date} <span className={css({ display: 'block' })}>{copy.time(time)}</span>
    </>
  );
}

export function Fact({ icon: Icon, children }: { icon: LucideIcon; children: ReactNode }) {
  return (
    <li className={css({ display: 'flex', gap: '3', overflowWrap: 'anywhere' })}>
      <Icon size={20} className={css({ mt: '1', color: 'tick' })} />
      <span>{children}</span>
    </li>
  );
}

export function CallFacts({ call, children }: { call: ShownCall; children?: ReactNode }) {
  return (
    <ul className={css({ display: 'grid', gap: '2.5', mt: '6', color: 'fg.muted' })}>
      <Fact icon={Globe}>{zoneInWords(call)}</Fact>
      <Fact icon={call.callType === 'phone' ? Phone : Video}>
        {copy.callTypes[call.callType]}
        {visitorMustCall(call) && (
          <>
            . {copy.ringUs}{' '}
            <a href={contactLinks.phone} className={cx(link(), css({ whiteSpace: 'nowrap' }))}>
              {brand.phone}
            </a>
          </>
        )}
      </Fact>
      {call.meetingUrl && (
        <Fact icon={Link2}>
          <a href={call.meetingUrl} target="_blank" rel="noopener" className={link()}>
            {copy.join}
          </a>
        </Fact>
      )}
      {children}
    </ul>
  );
}
