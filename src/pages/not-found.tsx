import { useLocation } from '@tanstack/react-router';
import { useEffect } from 'react';
import { notFound } from '#content/navigation.ts';
import { PageHero } from '#sections/page-hero.tsx';
import { ButtonLink } from '#ui/button.tsx';

export function NotFoundPage() {
  const path = useLocation({ select: (location) => location.pathname });
  useEffect(() => console.warn('404: no page at', path), [path]);

  return (
    <PageHero
      eyebrow={notFound.code}
      title={notFound.title}
      lead={notFound.lead}
      actions={<ButtonLink to="/">{notFound.home}</ButtonLink>}
    />
  );
}
