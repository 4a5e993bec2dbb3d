export type Host = 'bunny' | 'youtube' | 'vimeo';
type VideoSource = { host: Host | 'file'; src: string };

/** A player loads only after a press, so every one is told to start at once, with sound. */
const embed = (host: Host, address: string, ...queries: Record<string, string | undefined>[]) => {
  const given = Object.entries(Object.assign({}, ...queries) as Record<string, string>);
  return { host, src: `${address}?${new URLSearchParams(given.filter(([, value]) => value))}` };
};

function bunny({ hostname, pathname, searchParams }: URL) {
  const [, library, video] = /^\/(?:embed|play)\/(\d+)\/([\da-f-]{36})\/?$/i.exec(pathname) ?? [];
  if (!video) return undefined;
  // The pasted query stays, because a protected library signs its addresses there.
  return embed(
    'bunny',
    `https://${hostname}/embed/${library}/${video}`,
    Object.fromEntries(searchParams),
    {
      autoplay: 'true',
      loop: 'false',
      muted: 'false',
      preload: 'true',
    },
  );
}

/** YouTube and Vimeo write a start time as `90`, `90s` or `1h2m3s`. */
function seconds(time: string | null | undefined) {
  const [, hours = 0, minutes = 0, rest = 0] =
    /^(?:(\d+)h)?(?:(\d+)m)?(?:(\d+)s?)?$/.exec(time ?? '') ?? [];
  const total = Number(hours) * 3600 + Number(minutes) * 60 + Number(rest);
  return total ? String(total) : undefined;
}

function youtube({ hostname, pathname, searchParams }: URL, origin: string) {
  const inPath =
    hostname === 'youtu.be' ? /^\/([^/]+)\/?$/ : /^\/(?:shorts|live|embed)\/([^/]+)\/?$/;
  const id = pathname === '/watch' ? searchParams.get('v') : inPath.exec(pathname)?.[1];
  // A playlist's and a channel's embeds happen to be as long as a video's id.
  if (!id || !/^[\w-]{11}$/.test(id) || id === 'videoseries' || id === 'live_stream')
    return undefined;
  return embed('youtube', `https://www.youtube-nocookie.com/embed/${id}`, {
    enablejsapi: '1',
    origin,
    autoplay: '1',
    playsinline: '1',
    rel: '0',
    start: seconds(searchParams.get('t') ?? searchParams.get('start')),
  });
}

function vimeo({ pathname, searchParams, hash }: URL) {
  const folders =
    /^\/(?:video|manage\/videos|channels\/[^/]+|groups\/[^/]+\/videos|showcase\/\d+\/video)(?=\/)/;
  const [, id, unlistedKey] =
    /^\/(\d+)(?:\/([\da-f]+))?\/?$/.exec(pathname.replace(folders, '')) ?? [];
  if (!id) return undefined;
  const { src } = embed('vimeo', `https://player.vimeo.com/video/${id}`, {
    h: unlistedKey ?? searchParams.get('h') ?? undefined,
    autoplay: '1',
    loop: '0',
    muted: '0',
    dnt: '1',
  });
  const start = seconds(/^#t=(.+)/.exec(hash)?.[1]);
  return { host: 'vimeo' as const, src: start ? `${src}#t=${start}s` : src };
}

function read(address: string, origin: string): VideoSource | undefined {
  const isSameOrigin = /^\/(?!\/)/.test(address);
  if (!isSameOrigin && !/^https?:\/\//i.test(address)) return undefined;
  let url: URL;
  try {
    url = new URL(address, origin);
  } catch {
    return undefined;
  }
  if (/^(player|iframe)\.mediadelivery\.net$/.test(url.hostname)) return bunny(url);
  if (/^((www\.|m\.)?youtube(-nocookie)?\.com|youtu\.be)$/.test(url.hostname))
    return youtube(url, origin);
  // A page served over HTTPS may not play a file over plain HTTP.
  if (/\.(mp4|m4v|webm)$/i.test(url.pathname) && (isSameOrigin || url.protocol === 'https:')) {
    return { host: 'file', src: address };
  }
  return /^(www\.|player\.)?vimeo\.com$/.test(url.hostname) ? vimeo(url) : undefined;
}

/** What to load for a pasted address. `origin` is the site's own, which YouTube asks for. */
export function readVideoAddress({ title, url }: { title: string; url: string }, origin: string) {
  const source = read(url.trim(), origin);
  if (source) return source;
  throw new Error(
    `The video "${title}" has an address that cannot be played: "${url}". Use the https:// address of one Bunny Stream, YouTube or Vimeo video, or of an .mp4 or .webm file, or a path in public/ such as /videos/easter.mp4.`,
  );
}
