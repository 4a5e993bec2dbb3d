import { stringify } from 'yaml';

export type Kind = { freeSample?: boolean; client?: boolean; lead?: string };

/** Every setting is there but empty, so that an owner types and never has to uncomment. */
export const template = (church: string, { freeSample, client, lead = '' }: Kind) => `\
# This folder is one church's page. Drop files in beside this one, and each finds its tab:
#
#   the longest wide video is the sermon, and other videos are shorts (.mp4, .mov)
#   pictures (.jpg, .png, .heic), a podcast episode (.mp3, .wav), documents (.pdf, .docx, .txt)
#   Transcript.docx or transcript.txt, and subtitles such as "Spanish.srt"
#   church.jpg or logo.png goes at the top, and shows when the link is sent in a message
#   "Hope.jpg" is the poster of "Hope.mp4", and "Hope.txt" is its caption
#
# A file's name is its title. Drop it in as it was exported. For a whole sermon, paste a link below.
# Only "church" is needed. Whatever you leave empty stays off the page.

church: ${stringify(church, { lineWidth: 0 }).trim()}

# Write yes when this page delivers the free edit that the church asked for.
free sample: ${freeSample ? 'yes' : 'no'}

# Write yes for a church that pays. Its page then has no pitch, and asks it to approve the work.
client: ${client ? 'yes' : 'no'}

# The id of the lead that this page is for. The desk then shows the page with that lead.
lead: ${lead}

# A sentence or two from you, under the church's name.
message:

# A Drive or Dropbox folder for "Download All Content" to open. Without one, it gives a ZIP.
shared folder:

# After "file:" goes a link (YouTube, Vimeo, Bunny Stream, Drive, Dropbox) or a file's name.
# For a text of several lines, start on the next line and indent each line further than its name.
sermon:
  file:
  title:
  youtube title:
  youtube description:
  social caption:

# List a piece to paste its link, or to give it a title or a caption.
# For each further piece, copy its three lines, from the dash on.
shorts:
  - file:
    title:
    caption:

pictures:
  - file:
    title:
    caption:

announcements:
  - file:
    title:
    caption:

reminders:
  - file:
    title:
    caption:

podcast:
  - file:
    title:
    caption:

documents:
  - file:
    title:
    caption:
`;
