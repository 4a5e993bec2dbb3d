import { writeFileSync } from 'node:fs';
import { contentSummaryFile, type ContentSummary } from '#config/content-summary.ts';
import { brand } from '#content/brand.ts';
import { claims } from '#content/claims.ts';
import { jobs } from '#content/positions.ts';
import { founders } from '#content/team.ts';
import { homeVideos } from '#content/videos/home.ts';
import { portfolioCategories } from '#content/videos/portfolio.ts';

const samplesIn = (videos: { url: string }[]) => videos.filter(({ url }) => url.startsWith('/films/')).length;

const sampleFilms = {
  'home videos': samplesIn(homeVideos),
  portfolio: samplesIn(portfolioCategories.flatMap(({ videos }) => videos)),
};
const summary: ContentSummary = { brand, founders, claims, jobs, sampleFilms };
writeFileSync(contentSummaryFile, JSON.stringify(summary));
