// On the 404 page, redirects a mistyped address for hosts that do not. It asks the host whether the
// corrected address exists, since a list of pages here would reveal the unlisted ones.
import { tidyPath } from '#domain/tidy-path.ts';
import { scriptData } from './data.ts';

const redirects = scriptData<Record<string, string>>();
const tidy = tidyPath(location.pathname);
const meant = new URL(location.href);
meant.pathname = redirects[tidy] ?? tidy;

if (meant.pathname !== location.pathname) {
  const { style } = document.documentElement;
  style.visibility = 'hidden';
  void fetch(meant, { method: 'HEAD', signal: AbortSignal.timeout?.(3000) })
    .catch(() => undefined)
    .then((answer) => (answer?.ok ? location.replace(meant) : (style.visibility = '')));
}
