import { portSetting } from './local/listen.ts';

export const localSite = () => `http://127.0.0.1:${portSetting('PORT', 3000)}`;

export const liveSite = () => process.env.VITE_SITE_URL?.trim().replace(/\/$/, '');
