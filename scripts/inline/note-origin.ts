// Runs inline, since a link that is followed before the scripts arrive would lose the campaign. The
// tab keeps its first origin until another campaign's link is opened in it. A new tab starts with
// empty storage, so it takes the page that opened it as its landing page.
//
// Only a path and a host are kept: the rest of an address can hold a token or someone's search.
type Origin = Partial<Record<string, string>>;

const key = 'clerestory:origin:v1:visit';

const short = (text: string) => Array.from(text).slice(0, 200).join('');

const tagsOf = ({ search }: URL | Location) =>
  [...new URLSearchParams(search)]
    .map(([name, value]) => [name.toLowerCase(), short(value)] as const)
    .filter(([name, value]) => value && /^utm_[a-z_]{1,30}$/.test(name))
    .slice(0, 10);

function originOfVisit(stored?: Origin): Origin {
  const isTagged = tagsOf(location).some(([name, value]) => stored?.[name] !== value);
  if (stored && !isTagged) return stored;
  const referrer = document.referrer ? new URL(document.referrer) : undefined;
  const opener = referrer?.host === location.host ? referrer : undefined;
  const landing = opener && !isTagged ? opener : location;
  return {
    landing_page: short(landing.pathname),
    referrer: (!opener && referrer?.hostname) || undefined,
    showcase: stored?.showcase ?? /^\/for\/([\w-]+)/.exec(opener?.pathname ?? '')?.[1],
    church: stored?.church,
    ...Object.fromEntries(tagsOf(landing)),
  };
}

/** Where cookies are blocked, even reading `sessionStorage` throws. */
function inStorage<Result>(work: () => Result) {
  try {
    return work();
  } catch {
    return undefined;
  }
}

const visitOrigin = originOfVisit(inStorage(() => JSON.parse(sessionStorage.getItem(key) ?? '')));
const page = document.querySelector<HTMLMetaElement>('meta[name=showcase]');
if (page && !/[?&]preview\b/.test(location.search)) visitOrigin.showcase = page.content;
// The links of a church's page name it too, since they may be opened in a new tab or passed on.
const church = page?.dataset.church || new URLSearchParams(location.search).get('church');
if (church) visitOrigin.church = short(church);
Object.assign(window, { visitOrigin });
inStorage(() => sessionStorage.setItem(key, JSON.stringify(visitOrigin)));
