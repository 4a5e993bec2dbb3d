import { art } from '#content/art.ts';
import { contactPage as copy } from '#content/contact.ts';
import { ContactForm } from '#features/contact/contact-form.tsx';
import { css, cx } from '#panda/css';
import { DirectLines } from '#sections/direct-lines.tsx';
import { FormPage, ruledLine } from '#sections/form-page.tsx';
import { ButtonLink } from '#ui/button.tsx';

export const ContactPage = () => (
  <FormPage copy={copy} form={<ContactForm />} art={art('dove', 'wide', 'ruby')}>
    <h2 className={css({ textStyle: 'h3' })}>{copy.otherWays}</h2>
    <DirectLines />
    <p className={cx(ruledLine, css({ mb: '3' }))}>{copy.call.text}</p>
    <ButtonLink to="/book-call" variant="outline">
      {copy.call.label}
    </ButtonLink>
  </FormPage>
);
