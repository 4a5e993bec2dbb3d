import type { Services } from '#server/services.ts';
import type { Environment } from '#domain/environment.ts';
import { readSettings } from '#server/settings.ts';

/** One result of a check. An error stops the site from going live, and a warning does not. */
export type Diagnostic = { message: string; remedy: string; isWarning?: true };

export type Setup = { environment: Environment } & Pick<Services, 'settings' | 'stripeStandIn'>;

export const currentSetup = (): Setup => ({
  environment: process.env,
  settings: readSettings(process.env).settings,
});

export const RUN_DEPLOY = 'Run `npx clerestory deploy`.';
