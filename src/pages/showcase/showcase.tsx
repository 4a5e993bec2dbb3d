import { useHydrated, useLocation, useNavigate } from '@tanstack/react-router';
import type { ShowcaseContent } from '#content/showcases/content.ts';
import { churchTabs, showcaseTabs } from '#content/showcases/words.ts';
import { CopyProvider } from '#features/copy/copy-provider.tsx';
import { css } from '#panda/css';
import { SectionHeading } from '#sections/section-heading.tsx';
import { Section } from '#sections/section.tsx';
import { Testimonials } from '#sections/testimonials.tsx';
import { Tabs } from '#ui/tabs.tsx';
import { Documents, Podcast } from './attachments.tsx';
import { ClientFoot } from './client.tsx';
import { Hero } from './hero.tsx';
import { Partnership } from './partnership.tsx';
import { Posts } from './posts.tsx';
import { Sermon, Transcript } from './sermon.tsx';

const churchWords: Partial<Record<string, { title?: string; lead: string }>> = churchTabs;

/** The tabs that have something in them, in the order shown. */
function tabsOf(showcase: ShowcaseContent) {
  const { transcript, ...sermon } = showcase.sermon;
  const posts = (kind: 'shorts' | 'pictures' | 'announcements' | 'reminders') =>
    showcase[kind]?.[0] && <Posts showcase={showcase} kind={kind} />;
  const panels = {
    sermon: Object.values(sermon).some(Boolean) && <Sermon showcase={showcase} />,
    shorts: posts('shorts'),
    pictures: posts('pictures'),
    announcements: posts('announcements'),
    podcast: showcase.podcast?.[0] && <Podcast showcase={showcase} />,
    transcript: transcript && <Transcript showcase={showcase} />,
    documents: showcase.documents?.[0] && <Documents showcase={showcase} />,
    reminder: posts('reminders'),
  };
  return (Object.keys(panels) as (keyof typeof panels)[])
    .filter((value) => panels[value])
    .map((value) => {
      const { icon, label, title, lead } = {
        ...showcaseTabs[value],
        ...(showcase.purpose && churchWords[value]),
      };
      const content = (
        <>
          <SectionHeading title={title} lead={lead} />
          {panels[value]}
        </>
      );
      return { value, icon, label, content };
    });
}

/** The chosen tab lives in the address, as `?tab=shorts`, so that it can be sent to someone. */
function useChosenTab(names: string[]) {
  const [first = ''] = names;
  const navigate = useNavigate();
  const { pathname, searchStr } = useLocation();
  const query = new URLSearchParams(searchStr);
  // The prerendered page knows no query, and hydration has to match it. Until then, the script
  // in scripts/inline/asked-tab.ts shows the right tab.
  const asked = useHydrated() ? query.get('tab') : null;

  function choose(tab: string) {
    const next = new URLSearchParams(query);
    if (tab === first) next.delete('tab');
    else next.set('tab', tab);
    void navigate({ href: `${pathname}?${next}`, replace: true, resetScroll: false });
  }

  return [names.find((tab) => tab === asked) ?? first, choose] as const;
}

export function ShowcasePage({ showcase }: { showcase: ShowcaseContent }) {
  const tabs = tabsOf(showcase);
  const [chosen, choose] = useChosenTab(tabs.map(({ value }) => value));
  return (
    <CopyProvider>
      <Hero showcase={showcase} isEmpty={tabs.length === 0} />
      {tabs.length === 1 && <Section data-overlap>{tabs[0]?.content}</Section>}
      {tabs.length > 1 && (
        <Section
          data-overlap
          className={css({ position: 'relative', mt: 'calc(-1 * {spacing.section} - 2.2rem)' })}
        >
          <Tabs label={showcaseTabs.label} tabs={tabs} value={chosen} onChange={choose} />
        </Section>
      )}
      <Testimonials items={showcase.testimonials} tone="night" />
      {showcase.purpose === 'client' ? (
        <ClientFoot showcase={showcase} />
      ) : (
        <Partnership church={showcase.purpose && showcase.church} />
      )}
    </CopyProvider>
  );
}
