// `doctor` and `deploy` judge the site's content without importing it: the build writes this down.

export type ContentSummary = {
  brand: Record<'name' | 'email' | 'phone' | 'whatsapp', string> & {
    social: { platform: string; url: string }[];
  };
  founders: { name?: string; photo?: string }[];
  claims: Record<string, string>;
  jobs: { title: string; type: string; countries: string[] }[];
  /** How many sample films each part of agency.yaml still leaves on the site. */
  sampleFilms: Record<string, number>;
};

export const contentSummaryFile = new URL('../.generated/content.json', import.meta.url);
