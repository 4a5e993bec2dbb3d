export const siteLinks = {
  siteUrl: String(import.meta.env.VITE_SITE_URL || 'http://localhost:3000').replace(/\/$/, ''),
  billingPortalUrl: import.meta.env.VITE_BILLING_PORTAL_URL as string | undefined,
};
