import { connectOwner, type OwnerClient } from './owner-client.ts';

export async function withOwner(
  local: boolean | undefined,
  work: (owner: OwnerClient) => Promise<void>,
) {
  const owner = await connectOwner({ local });
  if (!owner) throw new Error('Nothing is stored on this machine yet. Run `npm start` once first.');
  await work(owner).finally(owner.close);
}
