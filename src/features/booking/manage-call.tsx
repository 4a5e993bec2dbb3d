import { useHydrated, useLocation } from '@tanstack/react-router';
import { useSelector } from '@xstate/react';
import { useEffect, useRef, useState, type Ref } from 'react';
import type { SnapshotFrom } from 'xstate';
import { confirmationCopy } from '#content/booking.ts';
import { manageCopy as copy, noCallCopy, whenCopy } from '#content/manage-call.ts';
import { tokenIn } from '#domain/booking/call-link.ts';
import { ErrorMessage } from '#features/form/error-message.tsx';
import { bringIntoView } from '#features/form/use-form.ts';
import { css } from '#panda/css';
import { useCloseOnBack } from '#ui/back-closes.ts';
import { Button, ButtonLink } from '#ui/button.tsx';
import { useDeferred } from '#ui/use-deferred.ts';
import { buttonRow, CallCard, CallTime } from './call-card.tsx';
import { LiveCall } from './live-call.tsx';
import { callActor, type CallActor } from './manage-flow.ts';
import { timeInWords } from '#features/form/call-time.ts';

const Loading = ({ heading }: { heading: Ref<HTMLHeadingElement> }) => (
  <CallCard {...copy.finding} heading={heading}>
    <noscript className={css({ display: 'block', mt: '6' })}>
      <ErrorMessage>{copy.needsScripts}</ErrorMessage>
    </noscript>
    {/* Holds the place of a call's details. */}
    <div
      className={css({
        h: { base: '20rem', md: '15rem' },
        mt: '6',
        bg: 'paper',
        borderRadius: 'control',
      })}
    />
  </CallCard>
);

const messages = [
  'incomplete',
  'unreachable',
  'unconfirmed',
  'unknown',
  'cancelled',
  'past',
] as const;

/** While a change is under way, the view from which it was sent stays. */
function viewOf(state: SnapshotFrom<CallActor>) {
  if (state.matches('moving') || state.matches({ booked: 'choosing' })) return 'choosing';
  if (state.matches('cancelling') || state.matches({ booked: 'asking' })) return 'asking';
  if (state.matches('booked')) return 'showing';
  return messages.find((name) => state.matches(name)) ?? 'finding';
}

function LinkedCall({ token }: { token: string }) {
  const actor = callActor(token);
  const state = useSelector(actor, (snapshot) => snapshot);
  const { call, ending } = state.context;
  const view = viewOf(state);
  const busy = state.hasTag('busy');
  const picker = useDeferred(() => import('./move-form.tsx'), view === 'choosing');
  useEffect(() => actor.start().send({ type: 'look again' }), [actor]);
  const keep = () => actor.send({ type: 'keep' });
  useCloseOnBack(!busy && (view === 'choosing' || view === 'asking'), keep);

  // A new view takes away the button that had focus. The question takes focus by itself.
  const heading = useRef<HTMLHeadingElement>(null);
  const wasUsed = useRef(false);
  useEffect(() => {
    wasUsed.current ||= view === 'choosing' || view === 'asking' || view === 'unreachable';
    if (wasUsed.current && view !== 'asking') bringIntoView(heading.current);
  }, [view]);

  const errorMessage = ending && !busy && (
    <ErrorMessage role="alert">
      {copy.notChanged} {ending.kind === 'refused' && ending.message}
    </ErrorMessage>
  );

  if (view === 'finding') return <Loading heading={heading} />;
  if (view === 'choosing' || view === 'asking' || view === 'showing') {
    if (!call) return null;
    const keepButton = (
      <Button variant="outline" aria-disabled={busy || undefined} onClick={keep}>
        {view === 'choosing' ? copy.picker.keep : copy.keep}
      </Button>
    );
    const shared = { actor, call: { ...call, token }, busy, errorMessage, keepButton };
    return view === 'choosing' ? (
      <CallCard eyebrow={copy.picker.eyebrow} title={copy.picker.title} heading={heading}>
        {picker && <picker.MoveForm {...shared} />}
      </CallCard>
    ) : (
      <CallCard
        eyebrow={confirmationCopy.eyebrow}
        title={<CallTime call={shared.call} />}
        heading={heading}
      >
        <LiveCall {...shared} asking={view === 'asking'} />
      </CallCard>
    );
  }

  const { eyebrow, title, text } = noCallCopy[view];
  return (
    <CallCard eyebrow={eyebrow} title={title} heading={heading}>
      <p className={css({ mt: '4', color: 'fg.muted' })}>
        {text(call ? whenCopy(...timeInWords(call)) : '')}
      </p>
      <div className={buttonRow}>
        {state.can({ type: 'look again' }) ? (
          <Button onClick={() => actor.send({ type: 'look again' })}>{copy.tryAgain}</Button>
        ) : (
          <ButtonLink to="/book-call">{copy.book}</ButtonLink>
        )}
        <ButtonLink to="/contact" variant="outline">
          {copy.contact}
        </ButtonLink>
      </div>
    </CallCard>
  );
}

export function ManageCall() {
  const isHydrated = useHydrated();
  const address = useLocation();
  // This page is still mounted while the address changes to the next one, which has no token.
  const [own, setOwn] = useState(address);
  if (address.pathname === own.pathname && address.hash !== own.hash) setOwn(address);
  const token = tokenIn(own.hash);
  // The prerendered page never sees the part of the address that holds the token.
  return isHydrated ? <LinkedCall key={token} token={token} /> : <Loading heading={null} />;
}
