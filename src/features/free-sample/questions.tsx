import { useEffect, useRef } from 'react';
import type { ActorRefFrom } from 'xstate';
import { deliverables } from '#content/deliverables.ts';
import { wizardCopy as copy } from '#content/free-sample.ts';
import { normalizeEmail } from '#domain/forms/typed-text.ts';
import { inputKinds } from '#features/form/input-kinds.ts';
import { Quoting } from '#features/form/quoting.tsx';
import type { useForm } from '#features/form/use-form.ts';
import type { Answers, freeSample, Step } from '#machines/free-sample.ts';
import { css } from '#panda/css';
import { Checkbox } from '#ui/checkbox.tsx';
import { TextField } from '#ui/field.tsx';

type QuestionsProps = Omit<ReturnType<typeof useForm<Answers>>, 'ref' | 'ending'> & {
  step: Step;
  actor: ActorRefFrom<typeof freeSample>;
};

const panel = css({
  display: 'flex',
  flexDirection: 'column',
  flex: '1',
  gap: '4',
  sm: { minH: '17rem' },
});

const list = css({
  display: 'grid',
  gap: '2',
  p: '4',
  bg: 'surface',
  border: '1px solid {colors.border}',
  borderRadius: 'control',
});

export function Questions({ step, actor, answers, errors, busy, field }: QuestionsProps) {
  const root = useRef<HTMLDivElement>(null);
  // The button that led here is gone or disabled, so focus needs a new place. When the dialog
  // opens it is still outside, where the dialog must find it to give it back later.
  useEffect(() => {
    const dialog = root.current?.closest('[role=dialog]');
    const focused = document.activeElement;
    if (dialog && (focused === document.body || dialog.contains(focused))) {
      root.current?.querySelector('input')?.focus();
    }
  }, []);

  const checked = (name: Parameters<typeof field>[0]) => ({
    ...field(name),
    onBlur: () => actor.send({ type: 'leave field', field: name }),
  });

  return (
    <div ref={root} className={panel}>
      {step === 'details' && (
        <>
          <TextField label={copy.name} {...inputKinds.name} {...checked('name')} />
          <TextField label={copy.email} {...inputKinds.email} {...checked('email')} />
          <TextField label={copy.ministry} {...inputKinds.ministry} {...checked('ministry')} />
        </>
      )}
      {step === 'video' && (
        <>
          <p>{copy.videoIntro}</p>
          <TextField
            label={copy.videoUrl}
            hint={copy.videoHint}
            {...inputKinds.link}
            {...checked('videoUrl')}
          />
        </>
      )}
      {step === 'confirm' && (
        <>
          <p className={css({ overflowWrap: 'anywhere' })}>
            <Quoting answer={normalizeEmail(answers.email)} sentence={copy.confirmIntro} />
          </p>
          <ul className={list}>
            {deliverables.map(({ icon: Icon, label }) => (
              <li key={label} className={css({ display: 'flex', alignItems: 'center', gap: '3' })}>
                <Icon size={18} className={css({ color: 'accent' })} />
                {label}
              </li>
            ))}
          </ul>
          <Checkbox
            name="confirmed"
            label={copy.confirmed}
            checked={answers.confirmed}
            readOnly={busy}
            error={errors.confirmed}
            onCheckedChange={(confirmed) => actor.send({ type: 'change', answers: { confirmed } })}
          />
        </>
      )}
    </div>
  );
}
