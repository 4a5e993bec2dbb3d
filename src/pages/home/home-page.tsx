import type { LinkProps } from '@tanstack/react-router';
import { ArrowRight } from 'lucide-react';
import { art } from '#content/art.ts';
import { closing, hero, services, showcase } from '#content/home.ts';
import { labels } from '#content/labels.ts';
import { testimonials } from '#content/testimonials.ts';
import { homeVideos } from '#content/videos/home.ts';
import { FreeSampleButton } from '#features/free-sample/free-sample-button.tsx';
import { Video } from '#features/video/video.tsx';
import { CardGrid } from '#sections/card-grid.tsx';
import { ClosingCall } from '#sections/closing-call.tsx';
import { PageHero } from '#sections/page-hero.tsx';
import { SectionHeading } from '#sections/section-heading.tsx';
import { Section } from '#sections/section.tsx';
import { Shelf } from '#sections/shelf.tsx';
import { Stats } from '#sections/stats.tsx';
import { Testimonials } from '#sections/testimonials.tsx';
import { ButtonLink } from '#ui/button.tsx';
import { RoseWindow } from './rose-window.tsx';
import { Tools } from './tools.tsx';
import { Values } from './values.tsx';

/** The free sample's button, and a quieter link beside it. */
const SampleOr = ({ to, label }: { to: LinkProps['to']; label: string }) => (
  <>
    <FreeSampleButton>{labels.freeSample}</FreeSampleButton>
    <ButtonLink to={to} variant="outline">
      {label}
    </ButtonLink>
  </>
);

export function HomePage() {
  return (
    <>
      <PageHero
        display
        eyebrow={hero.eyebrow}
        title={hero.title}
        accent={hero.accent}
        lead={hero.lead}
        note={hero.note}
        art={<RoseWindow />}
        actions={
          <>
            <FreeSampleButton>
              {labels.freeSample} <ArrowRight size={18} />
            </FreeSampleButton>
            <ButtonLink to="/portfolio" variant="outline">
              {hero.portfolio}
            </ButtonLink>
          </>
        }
      >
        {hero.stats.length > 0 && <Stats items={hero.stats} />}
      </PageHero>

      <Section>
        <SectionHeading
          eyebrow={showcase.eyebrow}
          title={showcase.title}
          actions={<SampleOr to="/portfolio" label={showcase.portfolio} />}
        />
        <Shelf>
          {homeVideos.map((video, index) => (
            <li key={index}>
              <Video video={video} />
            </li>
          ))}
        </Shelf>
      </Section>

      <Values />

      <Section tone="sand">
        <SectionHeading
          eyebrow={services.eyebrow}
          title={services.title}
          actions={<SampleOr to="/book-call" label={labels.bookCall} />}
        />
        <CardGrid items={services.items} columns={4} />
      </Section>

      <Tools />

      <Testimonials items={testimonials} tone="sand" />

      <ClosingCall
        eyebrow={closing.eyebrow}
        title={closing.title}
        lead={closing.lead}
        art={art('rose', 'round')}
      >
        <SampleOr to="/pricing" label={labels.pricing} />
      </ClosingCall>
    </>
  );
}
