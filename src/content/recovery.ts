export const recovery = {
  title: 'This page didn’t load',
  lead: 'Check your connection and try again, or reach us directly.',
  notice: 'Part of this page didn’t load. Check your connection.',
  retry: 'Try again',
  unreachable: 'Still no connection. Try again',
  dismiss: 'Dismiss',
};
