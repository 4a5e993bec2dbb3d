// A published site carries the list of its churches' pages, so that a later publication from
// another folder can tell which it would remove. The addresses are secrets, so it is encrypted.
import { createCipheriv, createDecipheriv, randomBytes, scryptSync } from 'node:crypto';
import type { Environment } from '#domain/environment.ts';

export type ChurchPage = { church: string; address: string };

export const pageListPath = '/pages.bin';

/** A site with no database has no OWNER_TOKEN. */
const secretsIn = (environment: Environment) =>
  [environment.OWNER_TOKEN, environment.STRIPE_SECRET_KEY].flatMap((one) => one?.trim() || []);

const [nonceBytes, tagBytes] = [12, 16];

const keyOf = (secret: string, nonce: Buffer) => scryptSync(secret, nonce, 32);

/** Undefined when the build has no secret, as on a host that builds from the repository. */
export function encryptPageList(pages: ChurchPage[], environment: Environment) {
  const [secret] = secretsIn(environment);
  if (!secret) return undefined;
  const nonce = randomBytes(nonceBytes);
  const cipher = createCipheriv('aes-256-gcm', keyOf(secret, nonce), nonce);
  const body = Buffer.concat([cipher.update(JSON.stringify(pages)), cipher.final()]);
  return Buffer.concat([nonce, cipher.getAuthTag(), body]);
}

/** Undefined when it was encrypted with another secret. */
export function decryptPageList(bytes: Buffer, environment: Environment) {
  const nonce = bytes.subarray(0, nonceBytes);
  for (const secret of secretsIn(environment)) {
    try {
      const cipher = createDecipheriv('aes-256-gcm', keyOf(secret, nonce), nonce);
      cipher.setAuthTag(bytes.subarray(nonceBytes, nonceBytes + tagBytes));
      const body = [cipher.update(bytes.subarray(nonceBytes + tagBytes)), cipher.final()];
      return JSON.parse(Buffer.concat(body).toString()) as ChurchPage[];
    } catch {
      // Tries the next secret.
    }
  }
  return undefined;
}
