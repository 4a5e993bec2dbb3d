import { art } from '#content/art.ts';
import { contactPage as copy } from '#content/contact.ts';
import { ContactForm } from '#features/contact/contact-form.tsx';
import { css, cx } from '#panda/css';
import { card } from '#panda/recipes';
import { DirectLines } from '#sections/direct-lines.tsx';
import { PageHero } from '#sections/page-hero.tsx';
import { Section } from '#sections/section.tsx';
import { ButtonLink } from '#ui/button.tsx';

const split = css({
  display: 'grid',
  gap: '6',
  maxW: '66rem',
  gridTemplateColumns: { base: 'minmax(0, 1fr)', md: 'minmax(0, 1.6fr) minmax(0, 1fr)' },
});

export const ContactPage = () => (
  <>
    <PageHero eyebrow={copy.eyebrow} title={copy.title} lead={copy.lead} overlapped />
    <Section overlap className={split}>
      <div className={cx(card(), css({ boxShadow: 'card' }))}>
        <h2 className={css({ textStyle: 'h3', mb: '5' })}>{copy.formTitle}</h2>
        <ContactForm />
      </div>
      <div
        data-tone="dark"
        className={cx(card(), css({ display: 'flex', flexDirection: 'column' }))}
      >
        <img
          src={art('dove', 'wide', 'ruby')}
          alt=""
          width={1120}
          height={630}
          loading="lazy"
          className={css({
            flex: '1 1 auto',
            w: 'full',
            mb: '6',
            objectFit: 'cover',
            borderRadius: 'control',
          })}
        />
        <h2 className={css({ textStyle: 'h3' })}>{copy.otherWays}</h2>
        <DirectLines />
        <p
          className={css({
            mt: '6',
            pt: '5',
            mb: '3',
            borderTop: '1px solid {colors.border}',
            textStyle: 'small',
            color: 'fg.muted',
          })}
        >
          {copy.call.text}
        </p>
        <ButtonLink to="/book-call" variant="outline">
          {copy.call.label}
        </ButtonLink>
      </div>
    </Section>
  </>
);
