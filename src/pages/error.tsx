import { brand, contactLinks } from '#content/brand.ts';
import { recovery } from '#content/recovery.ts';
import { RetryButton } from '#features/recovery/retry-button.tsx';
import { useNewBuild } from '#features/recovery/use-new-build.ts';
import { PageHero } from '#sections/page-hero.tsx';
import { ButtonAnchor } from '#ui/button.tsx';

export function ErrorPage() {
  useNewBuild();
  return (
    <PageHero
      title={recovery.title}
      lead={recovery.lead}
      actions={
        <>
          <RetryButton />
          <ButtonAnchor href={contactLinks.email} variant="outline">
            {brand.email}
          </ButtonAnchor>
          <ButtonAnchor href={contactLinks.phone} variant="outline">
            {brand.phone}
          </ButtonAnchor>
        </>
      }
    />
  );
}
