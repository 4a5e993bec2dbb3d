// Each form's payload, written out by hand so that it does not follow the code under test.
const timestamp = '2027-01-04T10:00:00.000Z';
const metadata = (source: string) => ({
  source,
  url: 'https://example.org/page',
  userAgent: 'Test/1.0',
});
const person = { name: 'Ann Lee', email: 'ann@example.org' };

export const payloads = {
  'free-sample': {
    timestamp,
    submission_type: 'free_video_edit_request',
    client_info: { ...person, ministry_name: 'Grace Chapel' },
    video_info: {
      source_type: 'url',
      video_url: 'https://video.example.org/sermon',
      upload_method: 'direct_link',
    },
    deliverables_requested: [
      '3x_short_video_clips',
      'transcribed_message_text',
      '2x_quote_pictures',
      '1x_podcast_episode',
      '1x_landscape_video_with_subtitles',
    ],
    project_details: {
      status: 'pending',
      estimated_delivery_days: 7,
      priority: 'standard',
      cost: 'free',
    },
  },
  'plan-interest': {
    timestamp,
    plan: 'Professional Ministry - $997/month',
    customer: { ...person, phone: 'Not provided', ministry: 'Grace Chapel', needs: 'Not provided' },
    metadata: metadata('pricing_page'),
  },
  contact: { ...person, phone: '', message: 'Can you help us?', source: 'contact_form', timestamp },
  hiring: {
    timestamp,
    application: {
      ...person,
      phone: 'Not provided',
      position: 'Video Editor',
      experience: 'Five years of editing.',
      testimony: 'I came to faith at college.',
      skills: 'Not provided',
      portfolio: 'Not provided',
    },
    metadata: metadata('hiring_page'),
  },
  'book-call': {
    ...person,
    phone: '',
    ministry: 'Grace Chapel',
    goals: 'Reach our town.',
    callType: 'video',
    selectedDate: '2027-01-11',
    selectedTime: '1:00 AM',
    selectedTimeFinnish: '10:00',
    timezone: 'America/Denver',
    timezoneDisplay: 'Your Local Time (MST)',
    source: 'book_call_page',
    timestamp,
  },
  sermon: {
    ministry: 'Grace Chapel',
    email: 'ann@example.org',
    date: '2027-01-03',
    notes: 'Leave out the notices.',
    video_url: 'https://video.example.org/sermon',
    source: 'send_sermon_page',
    timestamp,
  },
  review: {
    event: 'change_requested',
    ministry: 'Grace Chapel',
    showcase: 'grace-7k2m9p4q3xwzbc',
    edition_id: '1a2b3c4d',
    pieces: ['Short 2'],
    message: 'Start it a line earlier.',
    source: 'client_page',
    timestamp,
  },
};

/** Posts to a running `intake`, given the address that its path is added to. */
export const postLead = (functionsUrl: string, form: string, payload: object) =>
  fetch(`${functionsUrl}/intake/${form}`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(payload),
    signal: AbortSignal.timeout(30_000),
  });
