import { Clock } from 'lucide-react';
import type { ReactNode } from 'react';
import { confirmationCopy } from '#content/booking.ts';
import { manageCopy as copy } from '#content/manage-call.ts';
import type { CallView } from '#domain/booking/call-view.ts';
import { deviceZone } from '#effects/clock.ts';
import { Question } from '#features/form/question.tsx';
import { SubmitButton } from '#features/form/submit-button.tsx';
import { css } from '#panda/css';
import { link } from '#panda/recipes';
import { Button } from '#ui/button.tsx';
import { useDeferred } from '#ui/use-deferred.ts';
import { calendarLinks } from './calendar-event.ts';
import { buttonRow, CallFacts, Fact, footnote } from './call-card.tsx';
import type { CallActor } from './manage-flow.ts';
import { timeInWords } from '#features/form/call-time.ts';

type LiveCallProps = {
  actor: CallActor;
  call: CallView & { token: string };
  asking: boolean;
  busy: boolean;
  errorMessage: ReactNode;
  keepButton: ReactNode;
};

/** A call that is still to come, with the ways to change it. */
export function LiveCall({ actor, call, asking, busy, errorMessage, keepButton }: LiveCallProps) {
  const writer = useDeferred(() => import('#effects/calendar-file.ts'), true);
  const { file, google } = calendarLinks(call, writer);
  // The call keeps the zone of its emails. A visitor who has travelled since gets both clocks.
  const onDevice = timeInWords({ ...call, timezone: deviceZone() });
  const differs = String(onDevice.slice(0, 2)) !== String(timeInWords(call).slice(0, 2));

  return (
    <>
      <CallFacts call={call}>
        {differs && <Fact icon={Clock}>{confirmationCopy.onThisDevice(...onDevice)}</Fact>}
      </CallFacts>
      {errorMessage && <div className={css({ mt: '6' })}>{errorMessage}</div>}
      {asking ? (
        <div className={css({ mt: '8' })}>
          <Question title={copy.question.title} text={copy.question.text}>
            <SubmitButton
              type="button"
              busy={busy}
              onClick={() => actor.send({ type: 'yes, cancel' })}
            >
              {busy ? copy.question.sending : copy.question.yes}
            </SubmitButton>
            {keepButton}
          </Question>
        </div>
      ) : (
        <>
          <div className={buttonRow}>
            <Button onClick={() => actor.send({ type: 'move' })}>{copy.move}</Button>
            <Button variant="outline" onClick={() => actor.send({ type: 'cancel' })}>
              {copy.cancel}
            </Button>
          </div>
          <p className={footnote}>
            <a className={link()} {...file}>
              {confirmationCopy.calendarFile}
            </a>{' '}
            ·{' '}
            <a className={link()} {...google}>
              {confirmationCopy.google}
            </a>
          </p>
        </>
      )}
    </>
  );
}
