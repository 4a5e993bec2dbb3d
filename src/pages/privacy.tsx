import { contactLinks } from '#content/brand.ts';
import { privacy } from '#content/privacy.ts';
import { css } from '#panda/css';
import { Actions } from '#sections/actions.tsx';
import { LongRead } from '#sections/long-read.tsx';
import { PageHero } from '#sections/page-hero.tsx';
import { ButtonAnchor } from '#ui/button.tsx';

const { hero, art, topics, request } = privacy;

const entry = css({
  display: 'grid',
  columnGap: '6',
  mt: '5',
  pt: '5',
  borderTop: '1px solid {colors.border}',
  sm: { gridTemplateColumns: '10rem 1fr' },
});

function Topic({ id, title, text, list }: (typeof topics)[number]) {
  return (
    <section id={id}>
      <h2 className={css({ textStyle: 'figure' })}>{title}</h2>
      {text.map((paragraph) => (
        <p key={paragraph} className={css({ maxW: 'prose', mt: '5' })}>
          {paragraph}
        </p>
      ))}
      {list && (
        <dl>
          {list.map(([term, meaning]) => (
            <div key={term} className={entry}>
              <dt className={css({ fontWeight: 'semibold' })}>{term}</dt>
              <dd className={css({ color: 'fg.muted', whiteSpace: 'pre-line' })}>{meaning}</dd>
            </div>
          ))}
        </dl>
      )}
    </section>
  );
}

export function PrivacyPage() {
  return (
    <>
      <PageHero
        {...hero}
        art={
          <img
            src={art}
            alt=""
            loading="lazy"
            width={340}
            height={340}
            className={css({ display: { base: 'none', md: 'block' }, mx: 'auto' })}
          />
        }
      />
      <LongRead headings={topics}>
        <div>
          <div className={css({ display: 'grid', gap: '16' })}>
            {topics.map((topic) => (
              <Topic key={topic.id} {...topic} />
            ))}
          </div>
          <Actions className={css({ mt: '8' })}>
            <ButtonAnchor
              href={`${contactLinks.email}?subject=${encodeURIComponent(request.subject)}`}
            >
              {request.action}
            </ButtonAnchor>
          </Actions>
        </div>
      </LongRead>
    </>
  );
}
