import { Download } from 'lucide-react';
import type { ComponentProps } from 'react';
import type { Picture, Showcase } from '#content/showcases/showcase.ts';
import { pieces, showcaseButtons } from '#content/showcases/words.ts';
import type { VideoEntry } from '#content/videos/entry.ts';
import { ButtonAnchor } from '#ui/button.tsx';
import { addressOf, extensionOf, fileName, isOurs } from './files.ts';

function DownloadButton({ children, ...props }: ComponentProps<'a'>) {
  return (
    <ButtonAnchor variant="outline" size="sm" {...props}>
      <Download size={16} />
      {children}
    </ButtonAnchor>
  );
}

function destination(
  { church, sharedFolder, downloadsOpenFolder }: Showcase,
  piece: VideoEntry | Picture,
) {
  const newTab = (href: string) => ({ href, target: '_blank', rel: 'noopener' });
  const address = addressOf(piece);
  if (sharedFolder && downloadsOpenFolder) return newTab(sharedFolder);
  // On a phone, an open picture can be saved to the photo library, where social apps look.
  if ('image' in piece) return newTab(address);
  if (!isOurs(address)) return newTab(sharedFolder ?? address);
  return { href: address, download: fileName(church, piece.title) + extensionOf(address) };
}

type DownloadLinkProps = { showcase: Showcase; piece: VideoEntry | Picture; children: string };

export function DownloadLink({ showcase, piece, children }: DownloadLinkProps) {
  return (
    <DownloadButton aria-label={`${children} (${piece.title})`} {...destination(showcase, piece)}>
      {children}
    </DownloadButton>
  );
}

/** The file is the link itself, so it saves without JavaScript. */
export function DownloadTranscript({ showcase }: { showcase: Showcase }) {
  // Escaping only what must be lets gzip see that the page already holds this text.
  const text = showcase.sermon.transcript.replaceAll(/[%#\t\r\n]/g, encodeURIComponent);
  return (
    <DownloadButton
      href={`data:text/plain;charset=utf-8,${text}`}
      download={`${fileName(showcase.church, pieces.transcript)}.txt`}
    >
      {showcaseButtons.downloadText}
    </DownloadButton>
  );
}
