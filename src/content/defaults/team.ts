export const team = [{ location: 'Finland' }, { location: 'Philippines' }];
