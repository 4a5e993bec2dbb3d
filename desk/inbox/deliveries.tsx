import type { Progress } from '#machines/desk-resend.ts';
import { css, cx } from '#panda/css';
import type { Email, Lead } from '#server/lead.ts';
import { useResend } from '#desk/flows/resend.ts';
import { Outcome } from '#desk/parts/outcome.tsx';
import { Question, SmallButton } from '#desk/parts/question.tsx';
import { buttonRow, quiet } from '#desk/parts/styles.ts';
import { Tag, type Tone } from '#desk/parts/tag.tsx';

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

const stateWords: Record<Progress['state'] | 'retrying', [string, Tone]> = {
  pending: ['Queued', 'plain'],
  retrying: ['Retrying', 'bad'],
  delivered: ['Delivered', 'good'],
  failed: ['Failed', 'bad'],
  skipped: ['Held back', 'plain'],
  stored: ['Not sent', 'plain'],
};

function describe({ state, lastError, wasDelivered }: Progress) {
  const [label, tone] = stateWords[state === 'pending' && lastError ? 'retrying' : state];
  const reason = state === 'stored' ? 'FORWARD_URL was not set when it came.' : (lastError ?? '');
  return wasDelivered
    ? { label: `Resend ${label.toLowerCase()}`, tone, detail: `The first copy arrived. ${reason}` }
    : { label, tone, detail: reason };
}

type DeliveryProps = { id: string; leadId: string; what: string; progress: Progress };

function Delivery({ id, leadId, what, progress }: DeliveryProps) {
  const { state, send } = useResend(id, progress, leadId);
  const { delivery, error } = state.context;
  const { label, tone, detail } = describe(delivery);
  const isBusy = state.hasTag('busy');
  return (
    <li className={cx(buttonRow, css({ py: '1.5' }))}>
      <div className={css({ flex: '1 1 10rem', minW: '0', overflowWrap: 'anywhere' })}>
        {what} {state.matches('sending') ? <Tag>Sending…</Tag> : <Tag tone={tone}>{label}</Tag>}
        <p className={quiet}>{detail}</p>
      </div>
      <div className={cx(buttonRow, css({ ml: 'auto' }))}>
        {tone === 'bad' && (
          <SmallButton
            aria-label={`Dismiss: ${what}`}
            aria-disabled={isBusy}
            onClick={({ currentTarget }) => {
              send({ type: 'give up' });
              // This button is about to be removed, and would take the focus with it.
              currentTarget.parentElement?.querySelector<HTMLElement>('button + button')?.focus();
            }}
          >
            Dismiss
          </SmallButton>
        )}
        <SmallButton
          aria-label={`Resend: ${what}`}
          aria-disabled={isBusy}
          onClick={() => send({ type: 'resend' })}
        >
          Resend
        </SmallButton>
      </div>
      {state.matches('asking') && (
        <Question
          question="This has been delivered. Send a second copy?"
          yes="Send it again"
          no="Leave it"
          onYes={() => send({ type: 'confirm' })}
          onNo={() => send({ type: 'dismiss' })}
        />
      )}
      <Outcome error={error}>
        {(state.matches({ ready: 'sent' }) && 'It has gone through.') ||
          (state.matches({ ready: 'alreadyArrived' }) &&
            'It had arrived in the meantime, so it was not sent again.') ||
          (state.matches({ ready: 'undelivered' }) &&
            (delivery.state === 'pending'
              ? 'It has not gone through yet.'
              : 'It did not go through.'))}
      </Outcome>
    </li>
  );
}

/** `leads` is a lead and its earlier versions, newest first. */
export const Deliveries = ({ leads }: { leads: Lead[] }) => (
  <ul>
    {leads.flatMap(({ id: leadId, delivery, emails = [] }, index) => {
      const version = index > 0 ? `, version\u00a0${leads.length - index}` : '';
      const row = (id: string, kind: keyof typeof kindWords, progress: Progress) => (
        <Delivery key={id} {...{ id, leadId, progress }} what={kindWords[kind] + version} />
      );
      return [
        row(leadId, 'forward', delivery),
        ...emails.map((email) => row(email.id, email.kind, email)),
      ];
    })}
  </ul>
);
