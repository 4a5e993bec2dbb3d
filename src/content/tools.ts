import { AudioLines, CalendarClock, Film, PenTool } from 'lucide-react';
import { claims } from './claims.ts';

export const toolkit = {
  eyebrow: 'Our tools',
  title: 'A full studio, with nothing for you to buy or learn',
  figure: claims.softwareValue,
  figureLabel: 'of professional software, at work on your message',
  specialtiesLabel: 'Specialties',
  groups: [
    {
      icon: Film,
      title: 'Video',
      tools: ['Premiere Pro', 'DaVinci Resolve', 'After Effects', 'Frame.io'],
      specialties: ['Sermon edits', 'Color correction', 'Animated captions'],
    },
    {
      icon: AudioLines,
      title: 'Sound',
      tools: ['Audition', 'iZotope RX', 'Descript', 'Auphonic'],
      specialties: ['Echo removal', 'Podcast mastering', 'Transcripts'],
    },
    {
      icon: PenTool,
      title: 'Design',
      tools: ['Photoshop', 'Illustrator', 'Figma', 'InDesign'],
      specialties: ['Series artwork', 'Quote pictures', 'Web pages'],
    },
    {
      icon: CalendarClock,
      title: 'Publishing',
      tools: ['YouTube Studio', 'Buffer', 'Mailchimp', 'Google Ads'],
      specialties: ['Scheduling', 'Newsletters', 'Local campaigns'],
    },
  ],
};
