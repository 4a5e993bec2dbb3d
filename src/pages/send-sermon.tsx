import { art } from '#content/art.ts';
import { sermonPage as copy } from '#content/sermon.ts';
import { SermonForm } from '#features/sermon/sermon-form.tsx';
import { css } from '#panda/css';
import { Checklist } from '#sections/checklist.tsx';
import { DirectLines } from '#sections/direct-lines.tsx';
import { FormPage, ruledLine } from '#sections/form-page.tsx';

export const SendSermonPage = () => (
  <FormPage copy={copy} form={<SermonForm />} art={art('book', 'wide')}>
    <h2 className={css({ textStyle: 'h3', mb: '4' })}>{copy.next.title}</h2>
    <Checklist items={copy.next.steps} />
    <p className={ruledLine}>{copy.help}</p>
    <DirectLines />
  </FormPage>
);
