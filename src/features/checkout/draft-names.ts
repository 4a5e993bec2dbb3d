export const draftNames = { dialog: 'plan', page: 'payment' };
