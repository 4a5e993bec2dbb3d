import { notFound } from '@tanstack/react-router';
import type { ShowcaseContent } from '#content/showcases/content.ts';
import { showcaseMeta } from '#content/showcases/words.ts';

/** The build passes the content as `given`, since it has no server to ask. */
export async function loadShowcase(name: string, given?: ShowcaseContent) {
  const showcase = given ?? (await fetchShowcase(name));
  return { showcase, page: showcaseMeta(showcase) };
}

async function fetchShowcase(name: string): Promise<ShowcaseContent> {
  const response = await fetch(`/showcases/${encodeURIComponent(name)}/showcase.json`);
  if (response.status === 404) throw notFound();
  return response.json();
}
