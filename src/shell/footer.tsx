import { Link, useRouter } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { brand, contactLinks } from '#content/brand.ts';
import { footer } from '#content/navigation.ts';
import { css, cx } from '#panda/css';
import { column } from '#panda/recipes';
import { Logo } from './logo.tsx';

const columns = css({
  display: 'grid',
  gridTemplateColumns: { base: '1fr 1fr', md: '1fr 1fr 1.3fr', lg: '2.4fr 1fr 1fr 1.2fr' },
  gap: '10',
  py: { base: '12', lg: '18' },
});

const smallPrint = css({
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  columnGap: '6',
  pt: '5',
  // Room for the chat button at the very end of the page.
  pb: '20',
  borderTop: '1px solid {colors.border}',
  textStyle: 'small',
  color: 'fg.muted',
});

const footerLink = css({
  display: 'flex',
  alignItems: 'center',
  minH: '11',
  minW: '11',
  color: 'fg.muted',
  _hover: { color: 'accent' },
});

function Group(props: { title: string; className?: string; children: ReactNode }) {
  return (
    <nav
      aria-label={props.title}
      className={cx(
        css({ display: 'flex', flexDirection: 'column', alignItems: 'start' }),
        props.className,
      )}
    >
      <h2 className={css({ textStyle: 'eyebrow', color: 'accent', my: '3' })}>{props.title}</h2>
      {props.children}
    </nav>
  );
}

export function Footer() {
  const { billingPortalUrl } = useRouter().options.context;
  return (
    <footer
      data-tone="dark"
      className={css({ bg: 'night', borderTop: '1px solid {colors.border}' })}
    >
      <div className={cx(column(), columns)}>
        <div className={css({ gridColumn: { base: '1 / -1', lg: 'auto' } })}>
          <Logo />
          <p className={css({ textStyle: 'h3', maxW: '18rem', mt: '4' })}>{footer.tagline}</p>
          {brand.address && (
            <address
              className={css({
                textStyle: 'small',
                fontStyle: 'normal',
                color: 'fg.muted',
                whiteSpace: 'pre-line',
                mt: '5',
              })}
            >
              {brand.address}
            </address>
          )}
        </div>
        <Group title={footer.quickLinks.title}>
          {footer.quickLinks.links.map(({ label, to }) => (
            <Link key={to} to={to} className={footerLink}>
              {label}
            </Link>
          ))}
        </Group>
        {brand.social.length > 0 && (
          <Group title={footer.social}>
            {brand.social.map(({ platform, url }) => (
              <a
                key={platform + url}
                href={url}
                target="_blank"
                rel="noreferrer"
                className={footerLink}
              >
                {platform}
              </a>
            ))}
          </Group>
        )}
        <Group
          title={footer.contact}
          className={css({ gridColumn: { base: '1 / -1', md: 'auto' } })}
        >
          <a href={contactLinks.email} className={footerLink}>
            {brand.email}
          </a>
          <a href={contactLinks.phone} className={footerLink}>
            {brand.phone}
          </a>
        </Group>
      </div>
      <div className={cx(column(), smallPrint)}>
        <p>© {brand.legalName ?? brand.name}</p>
        <Link to="/privacy" className={footerLink}>
          {footer.privacy}
        </Link>
        {brand.hasTerms && (
          <Link to="/terms" className={footerLink}>
            {footer.terms}
          </Link>
        )}
        {billingPortalUrl && (
          <a href={billingPortalUrl} className={footerLink}>
            {footer.cancel}
          </a>
        )}
        <p className={css({ w: { base: 'full', md: 'auto' }, ml: 'auto' })}>
          “{footer.verse}”{' '}
          <span className={css({ whiteSpace: 'nowrap' })}>{footer.verseReference}</span>
        </p>
      </div>
    </footer>
  );
}
