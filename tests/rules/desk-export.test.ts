import { expect, test } from 'vitest';
import { deskExport } from '#machines/desk-export.ts';
import { run } from './flow.ts';

test('one export runs at a time, and can be repeated however it ended', async () => {
  const flow = run(deskExport, { effects: ['download'] });
  const asked = { format: 'json', filters: { status: 'won' } };
  const exporting = 'to exporting #busy; starts download';
  expect([flow.send('export', asked), flow.send('export', asked)]).toEqual([exporting, 'nothing']);
  expect(flow.given('download')).toEqual(asked);
  expect([await flow.fail('download', 'down'), flow.context.error]).toEqual(['to failed', 'down']);
  expect([flow.send('export', asked), flow.context.error]).toEqual([exporting, undefined]);
  expect([await flow.answer('download'), flow.send('export', asked)]).toEqual([
    'to saved',
    exporting,
  ]);
});
