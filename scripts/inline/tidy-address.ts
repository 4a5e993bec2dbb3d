// Some hosts serve the right page at /Pricing or /pricing.html. This corrects the address before
// the router reads it.
import { tidyPath } from '#domain/tidy-path.ts';
import { scriptData } from './data.ts';

const path = scriptData<string>();

if (tidyPath(location.pathname) === path && location.pathname !== path)
  history.replaceState(null, '', path + location.search + location.hash);
