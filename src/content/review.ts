// What a client's page says once its flow has loaded.
export const reviewCopy = {
  sending: 'Sending your answer…',
  approved: 'You have approved this work. Thank you.',
  changeAsked: 'You have asked for a change. We will tell you when it is made.',
  title: 'Ask for a change',
  lead: 'Nothing goes out until you are happy with it.',
  pieces: 'Which pieces?',
  message: 'What should we change?',
  messageHint: 'For a video, a time such as 0:12 helps us find the place.',
  submit: 'Send to the Editors',
  submitting: 'Sending...',
};

export const reviewToasts = {
  delivered: { title: 'We have your answer' },
  failed: {
    title: 'Your answer was not sent',
    description: 'Please try again or contact us directly.',
    tone: 'error',
  },
} as const;
