import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { lockFolder } from '#cli/local/data-folder.ts';
import { openDatabase } from '#cli/local/database/open.ts';
import { testFunctions } from '#tests/support/functions.ts';
import { payloads } from '#tests/support/payloads.ts';
import { dataFolder, remove } from '#tests/support/server.ts';

// Making a real disk that is small or read-only takes root, so the system's answers are replaced.
function leaveFree(megabytes: number) {
  const room = { ...fs.statfsSync('.'), bavail: megabytes, bsize: 2 ** 20 };
  vi.spyOn(fs, 'statfsSync').mockReturnValue(room);
  syncBuiltinESMExports();
}

afterEach(() => {
  vi.restoreAllMocks();
  syncBuiltinESMExports();
});

async function folder() {
  const made = await dataFolder();
  onTestFinished(() => remove(made));
  return made;
}

test('a nearly full disk gives 503 and is named, leads stay readable, and room mends it', async () => {
  const dataDir = await folder();
  const database = await openDatabase(dataDir);
  onTestFinished(database.close);
  const { call, leads, warnings } = testFunctions(database);
  await call('intake/contact', payloads.contact);

  leaveFree(10);
  expect(await call('intake/contact', payloads.contact)).toMatchObject({
    status: 503,
    body: { error: expect.stringContaining('disk is full') },
  });
  expect(warnings).toEqual([
    expect.stringContaining(`The disk under DATA_DIR (${dataDir}) is full`),
  ]);
  expect(await leads()).toHaveLength(1);

  leaveFree(1000);
  expect((await call('intake/contact', payloads.contact)).status).toBe(201);
});

test('a disk that is full or read-only at the start is named as the cause', async () => {
  const dataDir = await folder();
  vi.spyOn(fs, 'accessSync').mockImplementation(() => {
    throw Object.assign(new Error('EROFS'), { code: 'EROFS' });
  });
  leaveFree(0);
  await expect(openDatabase(dataDir)).rejects.toThrow(
    /is full: it has 0 MB free.*keep that folder/,
  );
  await expect(lockFolder(dataDir)).rejects.toThrow(/is on a read-only disk/);
});

test('each lead is on the disk before its answer', async () => {
  const database = await openDatabase(await folder());
  onTestFinished(database.close);
  const { call } = testFunctions(database);
  const fsync = vi.spyOn(fs, 'fsyncSync');
  syncBuiltinESMExports();
  for (let lead = 0; lead < 10; lead += 1) {
    fsync.mockClear();
    expect((await call('intake/contact', payloads.contact)).status).toBe(201);
    expect(fsync).toHaveBeenCalled();
  }
});
