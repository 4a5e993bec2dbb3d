import { browserSettingErrors } from '#config/browser-settings.ts';
import { loadEnvFile } from '#config/env-file.ts';
import { previewEnvironment } from '#config/production.ts';
import { isPreview } from './target.ts';

/** Puts the site's settings into `process.env`, and stops if one could not be published. */
export function loadSettings() {
  try {
    loadEnvFile();
    const errors = browserSettingErrors(process.env);
    if (errors.length > 0) throw new Error(errors.join('\n'));
  } catch (error) {
    console.error((error as Error).message);
    process.exit(1);
  }
  if (isPreview) Object.assign(process.env, previewEnvironment(process.env));
}
