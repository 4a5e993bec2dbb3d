import { formCopy } from '#content/forms.ts';
import { wizardCopy as copy } from '#content/free-sample.ts';
import { nativeAction } from '#effects/endpoints.ts';
import { ErrorMessage } from '#features/form/error-message.tsx';
import { Trap } from '#features/form/form.tsx';
import { inputKinds } from '#features/form/input-kinds.ts';
import { PrivacyNote } from '#features/form/privacy-note.tsx';
import { css } from '#panda/css';
import { Button } from '#ui/button.tsx';
import { TextField } from '#ui/field.tsx';

const field = (name: 'name' | 'email' | 'ministry' | 'videoUrl') => ({
  name,
  label: copy[name],
  onValueChange() {},
});

/** The wizard's questions for a browser with no scripts, which holds the answers and posts them itself. */
export function OnePageForm() {
  const action = nativeAction('free-sample');
  if (!action) return <ErrorMessage>{formCopy.needsScripts}</ErrorMessage>;
  return (
    <form
      method="post"
      action={action}
      className={css({ position: 'relative', display: 'grid', gap: '4' })}
    >
      <TextField {...inputKinds.name} {...field('name')} />
      <TextField {...inputKinds.email} {...field('email')} />
      <TextField {...inputKinds.ministry} {...field('ministry')} />
      <TextField hint={copy.videoHint} {...inputKinds.link} {...field('videoUrl')} />
      <label
        className={css({
          display: 'flex',
          gap: '3',
          my: '2',
          fontWeight: 'semibold',
          lineHeight: 1.4,
        })}
      >
        <input
          type="checkbox"
          name="confirmed"
          required
          className={css({ flex: 'none', boxSize: '6', accentColor: 'action' })}
        />
        {copy.confirmed}
      </label>
      <Button type="submit">{copy.submit}</Button>
      <PrivacyNote />
      <Trap />
    </form>
  );
}
