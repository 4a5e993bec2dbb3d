import type { ReactNode } from 'react';
import { css, cx } from '#panda/css';
import type { Email, Lead } from '#server/lead.ts';
import type { Row } from '#server/mail/layout.ts';
import { Button } from '#ui/button.tsx';
import { useChange } from '../flows.ts';
import { Outcome } from '../parts/change.tsx';
import { buttonRow, quiet, subheading } from '../parts/styles.ts';
import { Tag, type Tone } from '../parts/tag.tsx';
import { VisitorText } from '../parts/visitor-text.tsx';

export const Part = ({ title, children }: { title: string; children: ReactNode }) => (
  <section className={css({ mt: '7', pt: '6', borderTop: '1px solid {colors.border}' })}>
    <h3 className={subheading}>{title}</h3>
    {children}
  </section>
);

const answer = css({
  py: '1.5',
  sm: {
    display: 'grid',
    gridTemplateColumns: '9rem minmax(0, 1fr)',
    alignItems: 'baseline',
    gap: '4',
  },
});

export const Answers = ({ rows }: { rows: Row[] }) => (
  <dl>
    {rows.map(({ label, value, note }) => (
      <div key={label} className={answer}>
        <dt className={quiet}>{label}</dt>
        <dd>
          <VisitorText text={value} />
          {note && (
            <p className={quiet}>
              <VisitorText text={note} />
            </p>
          )}
        </dd>
      </div>
    ))}
  </dl>
);

export const Fold = ({ title, children }: { title: string; children: ReactNode }) => (
  <details className={css({ mt: '2', px: '4', bg: 'paper', borderRadius: 'control' })}>
    <summary className={css({ py: '3', textStyle: 'label' })}>{title}</summary>
    <div className={css({ pb: '3' })}>{children}</div>
  </details>
);

const kindWords: Record<Email['kind'] | 'forward', string> = {
  forward: 'To your automation',
  notice: 'Email to you',
  digest: 'Digest to you',
  alert: 'Alert to you',
  confirmation: 'Confirmation to them',
  reminder: 'Reminder to them',
  cancellation: 'Cancellation to them',
  withdrawal: 'Cancellation to their earlier address',
  receipt: 'Receipt to them',
  welcome: 'Welcome to them',
};

type Sent = Omit<Email, 'kind' | 'state'> & {
  kind: keyof typeof kindWords;
  state: Email['state'] | Lead['delivery']['state'];
};

function stateWords({ state, lastError }: Pick<Sent, 'state' | 'lastError'>): [string, Tone] {
  if (state === 'pending') return lastError ? ['Retrying', 'bad'] : ['Queued', 'plain'];
  const words = {
    delivered: ['Delivered', 'good'],
    failed: ['Failed', 'bad'],
    skipped: ['Held back', 'plain'],
    stored: ['Not sent', 'plain'],
  } satisfies Record<string, [string, Tone]>;
  return words[state];
}

function Delivery({ sent, suffix }: { sent: Sent; suffix: string }) {
  const resend = useChange<{ delivery: Sent }>();
  const [state, tone] = stateWords(sent);
  const what = kindWords[sent.kind] + suffix;
  const isSent = resend.answer?.delivery.state === 'delivered';
  return (
    <li className={cx(buttonRow, css({ py: '1.5' }))}>
      <div className={css({ flex: '1', minW: '0' })}>
        {what} <Tag tone={tone}>{state}</Tag>
        <p className={quiet}>
          {sent.state === 'stored' ? 'FORWARD_URL was not set when it came.' : sent.lastError}
        </p>
      </div>
      <Button
        variant="outline"
        size="sm"
        aria-label={`Resend: ${what}`}
        aria-disabled={resend.isSending}
        onClick={() => resend.send('resend', { id: sent.id })}
      >
        Resend
      </Button>
      <Outcome of={resend}>{isSent ? 'Sent again.' : 'It has not gone through yet.'}</Outcome>
    </li>
  );
}

export const Deliveries = ({ leads }: { leads: Lead[] }) => (
  <ul>
    {leads.flatMap(({ id, delivery, emails = [] }, index) =>
      [{ id, kind: 'forward' as const, ...delivery }, ...emails].map((sent) => (
        <Delivery
          key={sent.id}
          sent={sent}
          suffix={index > 0 ? `, version ${leads.length - index}` : ''}
        />
      )),
    )}
  </ul>
);
