import { writeFileSync } from 'node:fs';
import { contentSummaryFile, type ContentSummary } from '#config/content-summary.ts';
import { folderNames } from '#config/showcase/list.ts';
import { sampleNames } from '#config/showcase/names.ts';
import { brand } from '#content/brand.ts';
import { claims } from '#content/claims.ts';
import { jobs } from '#content/positions.ts';
import { founders } from '#content/team.ts';
import { readShowcases } from '#scripts/showcases/read.ts';
import { contentVideos, videosIn } from './videos.ts';

// Only the samples come with sample films, and reading a church's folder can take long.
const present = folderNames('showcases').filter((name) => sampleNames.includes(name));
const { showcases } = await readShowcases('showcases', present);
const sources = [
  ...(await contentVideos()),
  ...showcases.map(({ name, content }) => ({
    file: `showcases/${name}/showcase.yaml`,
    videos: videosIn(content),
  })),
];
const videos = Object.fromEntries(
  sources.map((source) => [source.file, source.videos.map(({ url }) => url)]),
);
const summary: ContentSummary = { brand, founders, claims, jobs, videos };
writeFileSync(contentSummaryFile, JSON.stringify(summary));
