import type { BrowserContext, CDPSession, Page } from 'playwright';

export type Bench = {
  url: string;
  /** Where another build is served, to compare with. */
  otherUrl?: string;
  context: BrowserContext;
  paths: string[];
  runs: number;
  /** How many times slower the processor is made. */
  cpu: number;
};

export const wizardButton = 'main button[aria-haspopup=dialog]';

/** Takes one sample with an empty cache. A new window would draw its toolbars on the same cores. */
export async function inNewTab<Sample>(
  { context }: Bench,
  measure: (page: Page, devtools: CDPSession) => Promise<Sample>,
) {
  const page = await context.newPage();
  const devtools = await context.newCDPSession(page);
  await devtools.send('Network.clearBrowserCache');
  return measure(page, devtools).finally(() => page.close());
}

/** The same, on Lighthouse's phone: its screen, its slow 4G and its slow processor. */
export const onSlowPhone = <Sample>(bench: Bench, measure: (page: Page) => Promise<Sample>) =>
  inNewTab(bench, async (page, devtools) => {
    const screen = { width: 412, height: 823, deviceScaleFactor: 1.75, mobile: true };
    await devtools.send('Emulation.setDeviceMetricsOverride', screen);
    await devtools.send('Emulation.setCPUThrottlingRate', { rate: bench.cpu });
    await devtools.send('Network.enable');
    await devtools.send('Network.emulateNetworkConditions', {
      offline: false,
      latency: 562.5,
      downloadThroughput: 188_744,
      uploadThroughput: 86_400,
    });
    return measure(page);
  });
