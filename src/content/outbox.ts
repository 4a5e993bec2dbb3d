export const outboxCopy = {
  sending: 'Saved on this device, still sending…',
  stalled: 'Your free sample request has not reached us yet.',
  stalledEarlier: 'A free sample request saved on this device has not reached us yet.',
  tryNow: 'Try now',
  trying: 'Trying…',
  email: 'Email it instead',
  discard: 'Discard',
  delivered: { title: 'The free sample request has reached us' },
  mail: {
    subject: 'Free sample edit request',
    name: 'Name',
    email: 'Email',
    ministry: 'Church or ministry',
    video: 'Link to the video',
    tooLong: '(too long for this draft: please paste it here)',
  },
};
