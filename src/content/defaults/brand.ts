/** These are placeholders: `npm run doctor` lists those that remain. */
export const brand = {
  name: 'Clerestory',
  email: 'hello@example.com',
  phone: '+1 202 555 0142',
  social: [
    { platform: 'YouTube', url: 'https://www.youtube.com/' },
    { platform: 'Instagram', url: 'https://www.instagram.com/' },
    { platform: 'Facebook', url: 'https://www.facebook.com/' },
    { platform: 'TikTok', url: 'https://www.tiktok.com/' },
  ],
};
