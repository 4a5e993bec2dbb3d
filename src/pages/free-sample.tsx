import { art } from '#content/art.ts';
import { deliverables } from '#content/deliverables.ts';
import { freeSamplePage as copy } from '#content/free-sample.ts';
import { OnePageForm } from '#features/free-sample/one-page-form.tsx';
import { css } from '#panda/css';
import { Checklist } from '#sections/checklist.tsx';
import { DirectLines } from '#sections/direct-lines.tsx';
import { FormPage, ruledLine } from '#sections/form-page.tsx';

export const FreeSamplePage = () => (
  <FormPage copy={copy} form={<OnePageForm />} art={art('sunrise', 'wide')}>
    <h2 className={css({ textStyle: 'h3', mb: '4' })}>{copy.included}</h2>
    <Checklist items={deliverables.map(({ label }) => label)} />
    <p className={ruledLine}>{copy.help}</p>
    <DirectLines />
  </FormPage>
);
