import { html } from 'hono/html';
import { brand } from '#content/brand.ts';
import { jobs, type Job } from '#content/positions.ts';
import type { PageMeta } from '#content/pages.ts';

// A link to a platform's front page is a placeholder, so it is not listed as a profile.
const profiles = brand.social.map(({ url }) => url).filter((url) => new URL(url).pathname !== '/');

/** Google wants the whole of the job's description, as HTML. */
const jobDescription = ({ description, requirements }: Job) =>
  String(
    html`<p>${description}</p>
      <ul>
        ${requirements.map((text) => html`<li>${text}</li>`)}
      </ul>`,
  );

/** The schema.org records of a page, from the content that it shows. */
export function structuredData(
  { path, title, description }: PageMeta & { path: string },
  siteUrl: string,
): object[] {
  const url = siteUrl + path;
  const organization = {
    '@type': 'Organization',
    name: brand.name,
    legalName: brand.legalName,
    address: brand.address,
    url: `${siteUrl}/`,
    logo: `${siteUrl}/apple-touch-icon.png`,
  };

  if (path === '/') {
    const contact = { email: brand.email, telephone: brand.phone, sameAs: profiles };
    return [{ ...organization, description, ...contact }];
  }
  if (path.startsWith('/services/')) {
    return [{ '@type': 'Service', name: title, description, url, provider: organization }];
  }
  // Google refuses a remote job that names no country, and any job on a page that lists several.
  const job = jobs.find(({ slug }) => path === `/jobs/${slug}`);
  if (!job?.countries.length) return [];
  return [
    {
      '@type': 'JobPosting',
      title: job.title,
      description: jobDescription(job),
      employmentType: job.type === 'Full-time' ? 'FULL_TIME' : 'PART_TIME',
      jobLocationType: 'TELECOMMUTE',
      applicantLocationRequirements: job.countries.map((name) => ({ '@type': 'Country', name })),
      datePosted: job.posted,
      hiringOrganization: organization,
      directApply: true,
      url,
    },
  ];
}
