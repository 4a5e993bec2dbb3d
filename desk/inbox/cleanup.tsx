import {
  counted,
  describeEffects,
  describeSenders,
  describeSpamOutcome,
} from '#domain/selection.ts';
import { css, cx } from '#panda/css';
import type { Params } from '#desk/address.ts';
import { useCleanup, type CleanupFlow } from '#desk/flows/cleanup.ts';
import { FocusedOutcome, Outcome } from '#desk/parts/outcome.tsx';
import { Question, SmallButton } from '#desk/parts/question.tsx';
import { buttonRow, quiet } from '#desk/parts/styles.ts';

const words = {
  spam: {
    ask: (leads: string) => `Mark ${leads} as spam?`,
    yes: 'Mark as spam',
    after: 'A freed call cannot be put back.',
  },
  erase: {
    ask: (leads: string) => `Erase ${leads}?`,
    yes: 'Erase for good',
    after:
      'Notes go too, and it cannot be undone. Copies in your email, automation and Stripe stay.',
  },
};

type OpenerProps = CleanupFlow & { action: keyof typeof words; where: Params; children: string };

export const CleanupButton = ({ state, send, action, where, children }: OpenerProps) => (
  <SmallButton
    aria-expanded={state.hasTag('question') && state.context.action === action}
    aria-disabled={state.hasTag('busy')}
    onClick={() => send({ type: 'ask', action, where })}
  >
    {children}
  </SmallButton>
);

/** Shows which leads are affected and how many, as the server counts them now. */
export function CleanupQuestion({ state, send }: CleanupFlow) {
  const { action, preview, error } = state.context;
  const { ask, yes, after } = words[action];
  if (!state.hasTag('question'))
    return (
      <Outcome error={error} failure="Nothing was changed.">
        {state.matches('empty') && 'No leads match any more.'}
      </Outcome>
    );
  return (
    <Question
      key={action}
      question={
        preview ? (
          <>
            <b className={css({ display: 'block', textStyle: 'h3' })}>
              {ask(counted(preview.leads, 'lead'))}
            </b>{' '}
            <span className={css({ display: 'block', mt: '1', mb: '2' })}>
              {describeSenders(preview)}
            </span>{' '}
            {describeEffects(preview).join(' ')}{' '}
            {(action === 'erase' || preview.calls > 0) && after}
          </>
        ) : (
          'Counting what would go…'
        )
      }
      yes={yes}
      no={preview?.leads === 1 ? 'Keep it' : 'Keep them'}
      canAnswer={state.can({ type: 'confirm' })}
      canDismiss={!state.hasTag('busy')}
      error={error}
      onYes={() => send({ type: 'confirm' })}
      onNo={() => send({ type: 'dismiss' })}
    />
  );
}

type CleanupProps = { filters: Params; hasRows: boolean };

/** Acts on everything that the search and the filters match, on every page. */
export function Cleanup({ filters, hasRows }: CleanupProps) {
  const { search, form, status, need } = filters;
  const flow = useCleanup({ search, form, show: status ?? need });
  const { spam, erased = 0 } = flow.state.context;
  const where = Object.fromEntries(Object.entries(filters).filter(([, value]) => value));
  return (
    <div className={css({ mt: '6' })}>
      {flow.state.matches('marked') && spam && (
        <FocusedOutcome>{describeSpamOutcome(spam)}</FocusedOutcome>
      )}
      {flow.state.matches('erased') && (
        <FocusedOutcome>Erased {counted(erased, 'record')}.</FocusedOutcome>
      )}
      <div className={buttonRow}>
        {hasRows && (
          <>
            <p className={cx(quiet, css({ flex: '1' }))}>All that match</p>
            <CleanupButton {...flow} action="spam" where={where}>
              Mark spam…
            </CleanupButton>
            <CleanupButton {...flow} action="erase" where={where}>
              Erase…
            </CleanupButton>
          </>
        )}
        <CleanupQuestion {...flow} />
      </div>
    </div>
  );
}
