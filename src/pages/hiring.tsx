import { Link } from '@tanstack/react-router';
import { art } from '#content/art.ts';
import { hiringPage as copy } from '#content/hiring.ts';
import { jobs, type Job } from '#content/positions.ts';
import { ApplicationForm, ApplyButton } from '#features/hiring/application.tsx';
import { css, cx } from '#panda/css';
import { card, link } from '#panda/recipes';
import { CardGrid } from '#sections/card-grid.tsx';
import { Checklist } from '#sections/checklist.tsx';
import { DirectLines } from '#sections/direct-lines.tsx';
import { PageHero } from '#sections/page-hero.tsx';
import { SectionHeading } from '#sections/section-heading.tsx';
import { Section } from '#sections/section.tsx';
import { ButtonAnchor, ButtonLink } from '#ui/button.tsx';
import { HeroArt } from '#ui/hero-art.tsx';

const opening = css({
  display: 'grid',
  gap: '5',
  py: '9',
  borderTop: '1px solid {colors.border}',
  lg: { gridTemplateColumns: '1.15fr 1fr auto', gap: '12', alignItems: 'start' },
});

const Openings = () => (
  <Section id="positions" tone="night">
    <SectionHeading {...copy.openings} />
    <ul>
      {jobs.map(({ slug, title, type, location, description, requirements }) => (
        <li key={title} className={opening}>
          <div>
            <h3 className={css({ textStyle: 'h3', sm: { fontSize: '3xl' } })}>
              <Link to="/jobs/$slug" params={{ slug }} className={link()}>
                {title}
              </Link>
            </h3>
            <p className={css({ textStyle: 'eyebrow', color: 'accent', mt: '2', mb: '4' })}>
              {type} · {location}
            </p>
            <p className={css({ color: 'fg.muted' })}>{description}</p>
          </div>
          <div>
            {requirements[0] && (
              <h4 className={css({ textStyle: 'label', mt: '2', mb: '3' })}>{copy.requirements}</h4>
            )}
            <Checklist items={requirements} />
          </div>
          <ApplyButton position={title} />
        </li>
      ))}
    </ul>
  </Section>
);

const applicationSplit = css({
  display: 'grid',
  gridTemplateColumns: { base: 'minmax(0, 1fr)', lg: 'minmax(0, 1fr) minmax(0, 1.6fr)' },
  gap: '10',
  alignItems: 'start',
  lg: { gap: '20' },
});

const hasOpenings = jobs.length > 0;

const generalHero = {
  ...copy.hero,
  note: !hasOpenings && copy.noOpenings.note,
  actions: (
    <ButtonAnchor href={hasOpenings ? '#positions' : '#apply'} variant="gold">
      {hasOpenings ? copy.seeOpenings : copy.noOpenings.action}
    </ButtonAnchor>
  ),
};

const heroOf = ({ title, type, location, description, countries }: Job) => ({
  eyebrow: `${type} · ${location}`,
  title,
  lead: description,
  note: countries.length > 0 && copy.countries(countries),
  actions: (
    <>
      <ApplyButton position={title} />
      <ButtonLink to="/hiring" hash="positions" variant="outline">
        {copy.allOpenings}
      </ButtonLink>
    </>
  ),
});

/** The careers page or, given a `job`, that job's own page. */
export const HiringPage = ({ job }: { job?: Job }) => (
  <>
    <PageHero
      {...(job ? heroOf(job) : generalHero)}
      art={
        <HeroArt
          src={art('wheat', 'round', 'ruby')}
          className={css({
            w: 'full',
            maxW: { base: '16rem', md: '26.25rem' },
            aspectRatio: '1',
            mx: 'auto',
          })}
        />
      }
    />
    {job?.requirements[0] && (
      <Section tone="sand">
        <SectionHeading title={copy.requirements} />
        <Checklist items={job.requirements} columns={2} />
      </Section>
    )}
    <Section>
      <SectionHeading {...copy.why} />
      <CardGrid items={copy.reasons} plain />
    </Section>
    {!job && hasOpenings && <Openings />}
    <Section id="apply" tone="sand" className={applicationSplit}>
      <div>
        <SectionHeading {...copy.application} />
        <h3 className={css({ textStyle: 'label' })}>{copy.questions}</h3>
        <DirectLines />
        <img
          src={art('vine', 'round')}
          alt=""
          width={340}
          height={340}
          loading="lazy"
          className={css({ mt: '14', hideBelow: 'lg' })}
        />
      </div>
      <div className={cx(card(), css({ boxShadow: 'card' }))}>
        <ApplicationForm job={job?.title} />
      </div>
    </Section>
  </>
);
