import { CalendarDays, Mail, MessageCircle, Phone } from 'lucide-react';
import { bookingSettings } from '#domain/booking-settings.ts';
import { ownZone } from '#domain/zone.gen.ts';
import { brand, contactLinks } from './brand.ts';

export const chat = {
  title: "Let's Connect!",
  close: 'Close',
  bookCall: {
    icon: CalendarDays,
    label: 'Book a Call',
    description: `Free, ${bookingSettings.callMinutes} minutes`,
  },
  options: [
    { icon: Phone, label: 'Call Now', description: brand.phone, href: contactLinks.phone },
    { icon: Mail, label: 'Email Us', description: brand.email, href: contactLinks.email },
    {
      icon: MessageCircle,
      label: 'WhatsApp',
      description: 'Send us a message',
      href: contactLinks.whatsapp,
      target: '_blank',
    },
  ],
  hoursTitle: 'Available hours',
};

type OfficeHours = {
  zone: string;
  opens: string;
  closes: string;
  /** A place with no label goes by its zone's current name, such as EST or EDT. */
  shownIn: { zone: string; label?: string }[];
};

export const officeHours: OfficeHours = {
  zone: bookingSettings.zone,
  opens: '10:00',
  closes: '18:00',
  shownIn: ownZone
    ? [{ zone: ownZone, label: bookingSettings.zoneLabel }]
    : [
        { zone: 'America/New_York' },
        { zone: 'Europe/Helsinki', label: 'Finland' },
        { zone: 'Asia/Manila', label: 'Philippines' },
      ],
};
