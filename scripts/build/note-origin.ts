/**
 * Inlined in every page, since a link that is followed before the scripts arrive would lose the
 * campaign. The tab keeps its first origin until another campaign's link is opened in it. A new tab
 * starts with empty storage, so it takes the page that opened it as its landing page.
 *
 * Only a path and a host are kept: the rest of an address can hold a token or someone's search.
 */
export const noteOrigin = `{
  const key = 'clerestory:origin:v1:visit';
  const short = (text) => [...text].slice(0, 200).join('');
  const tagsOf = ({ search }) => [...new URLSearchParams(search)]
    .map(([name, value]) => [name.toLowerCase(), short(value)])
    .filter(([name, value]) => value && /^utm_[a-z_]{1,30}$/.test(name))
    .slice(0, 10);
  let origin;
  try { origin = JSON.parse(sessionStorage.getItem(key)); } catch {}
  const from = document.referrer && new URL(document.referrer);
  const isOurs = from.host === location.host;
  const isTagged = tagsOf(location).some(([name, value]) => origin?.[name] !== value);
  if (!origin || isTagged) {
    const landing = isOurs && !isTagged ? from : location;
    origin = {
      landing_page: short(landing.pathname),
      referrer: (!isOurs && from.hostname) || undefined,
      showcase: origin?.showcase ?? (isOurs ? /^\\/for\\/([\\w-]+)/.exec(from.pathname)?.[1] : undefined),
      ...Object.fromEntries(tagsOf(landing)),
    };
  }
  const showcase = document.querySelector('meta[name=showcase]')?.content;
  if (showcase && !/[?&]preview\\b/.test(location.search)) origin.showcase = showcase;
  window.visitOrigin = origin;
  try { sessionStorage.setItem(key, JSON.stringify(origin)); } catch {}
}`;
