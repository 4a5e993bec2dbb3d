import { Download, ExternalLink } from 'lucide-react';
import type { ComponentProps } from 'react';
import type { Clip, Piece, ShowcaseContent } from '#content/showcases/content.ts';
import { showcaseButtons, pieceNames } from '#content/showcases/words.ts';
import { ButtonAnchor } from '#ui/button.tsx';
import { extensionOf, fileName, linkFor } from './files.ts';

function DownloadButton({ children, ...props }: ComponentProps<'a'>) {
  return (
    <ButtonAnchor variant="outline" size="sm" {...props}>
      <Download size={16} />
      {children}
    </ButtonAnchor>
  );
}

type DownloadLinkProps = {
  showcase: ShowcaseContent;
  piece: Piece;
  /** The words for opening a link on its own site, such as "Listen on Spotify". */
  open?: (place: string) => string;
  /** The words for saving the file itself. */
  children: string;
};

export function DownloadLink({ showcase, piece, open, children }: DownloadLinkProps) {
  const { href, download, words } = linkFor(showcase, piece, open);
  const Icon = words ? ExternalLink : Download;
  return (
    <ButtonAnchor
      variant="outline"
      size="sm"
      aria-label={`${words ?? children} (${piece.title})`}
      href={href}
      {...(download ? { download } : { target: '_blank', rel: 'noopener' })}
    >
      <Icon size={16} />
      {words ?? children}
    </ButtonAnchor>
  );
}

export const DownloadSubtitles = ({ church, video }: { church: string; video: Clip }) =>
  video.subtitles?.map(({ label, file }) => (
    <DownloadButton
      key={file}
      href={file}
      download={fileName(church, video.title, label) + extensionOf(file)}
      aria-label={showcaseButtons.downloadSubtitles(label)}
    >
      {label}
    </DownloadButton>
  ));

/** The file is the link itself, so it saves without JavaScript. */
export function DownloadTranscript({ church, text }: { church: string; text: string }) {
  // Escaping only what must be lets gzip see that the page already holds this text.
  const escaped = text.replaceAll(/[%#\t\r\n]/g, encodeURIComponent);
  return (
    <DownloadButton
      href={`data:text/plain;charset=utf-8,${escaped}`}
      download={`${fileName(church, pieceNames.transcript)}.txt`}
    >
      {showcaseButtons.downloadText}
    </DownloadButton>
  );
}
