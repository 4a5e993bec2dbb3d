import { labels } from '#content/labels.ts';
import type { Action, Block, Service } from '#content/services/service.ts';
import { FreeSampleButton } from '#features/free-sample/free-sample-button.tsx';
import { ClosingCall } from '#sections/closing-call.tsx';
import { PageHero } from '#sections/page-hero.tsx';
import { Section } from '#sections/section.tsx';
import { Stats } from '#sections/stats.tsx';
import { ButtonLink } from '#ui/button.tsx';
import { BlockContent } from './block-content.tsx';
import { HeroIllustration } from './hero-illustration.tsx';
import { ServiceMenu } from './service-menu.tsx';

const destinations = { bookCall: '/book-call', pricing: '/pricing' } as const;

function Buttons({ actions }: { actions: Action[] }) {
  return actions.map((action, index) => {
    const props = {
      variant: index === 0 ? 'solid' : 'outline',
      children: labels[action],
    } as const;
    return action === 'freeSample' ? (
      <FreeSampleButton key={action} {...props} />
    ) : (
      <ButtonLink key={action} to={destinations[action]} {...props} />
    );
  });
}

/** A block of claims is empty when the owner has left them all blank. */
const hasContent = (block: Block) =>
  block.kind === 'tally' ? block.parts.length > 0 : !('items' in block) || block.items.length > 0;

export function ServicePage({ service }: { service: Service }) {
  const { name, hero, wide, illustration, stats, actions, blocks, closing } = service;
  const picture = <HeroIllustration illustration={illustration} wide={wide} />;
  return (
    <>
      <PageHero
        {...hero}
        eyebrow={name}
        actions={<Buttons actions={actions} />}
        art={!wide && picture}
      >
        {wide ? picture : stats?.[0] && <Stats items={stats} />}
      </PageHero>
      <ServiceMenu />
      {blocks.filter(hasContent).map((block) => (
        <Section key={block.heading.title} tone={block.tone}>
          <BlockContent block={block} />
        </Section>
      ))}
      <ClosingCall title={closing.title} lead={closing.lead} art={closing.art}>
        <Buttons actions={closing.actions} />
      </ClosingCall>
    </>
  );
}
