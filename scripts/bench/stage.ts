import { spawn, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { chromium, type Browser, type Page } from '@playwright/test';
import type { ScreenLink } from '@/lib/formats/screen-link';
import type { App } from '../harness/app';
import { Crowd } from '../harness/crowd';
import { endProcess } from '../harness/end-process';
import { GmClient } from '../harness/gm-client';
import type { Trial } from '../harness/trial';
import { findBrowser } from '../set-up/browser.mjs';
import { GM_NAME, longCampaignFolder } from './long-campaign';

const LAPTOP = { width: 1366, height: 768 };
const TV = { width: 1920, height: 1080 };

/** A server, its GM, and one of that GM's campaigns. */
export interface Seat {
  app: App;
  gm: GmClient;
  campaignId: string;
}

export function crowdAt({ gm, campaignId }: Seat): Promise<Crowd> {
  return Crowd.at((address, body) => gm.ask(address, body), campaignId);
}

/** The servers and browsers of one part of the benchmark, which all end with it. */
export class Stage {
  private readonly browsers = new Map<string, Promise<Browser>>();

  constructor(readonly trial: Trial) {}

  newFolder(): string {
    const folder = mkdtempSync(path.join(tmpdir(), 'tablewright-bench-'));
    this.trial.atEnd(() => rmSync(folder, { recursive: true, force: true }));
    return folder;
  }

  runNode(args: string[], env: Record<string, string> = {}): ChildProcessWithoutNullStreams {
    const child = spawn(process.execPath, args, { env: { ...process.env, ...env } });
    this.trial.atEnd(() => endProcess(child, 'SIGKILL'));
    return child;
  }

  /** A server of its own, with one new campaign. */
  async newCampaign(choice: object): Promise<Seat> {
    const app = await this.trial.startApp();
    const gm = await GmClient.join(app.loopbackOrigin, app.firstLink, GM_NAME);
    this.trial.atEnd(() => gm.close());
    const { id } = await gm.ask<{ id: string }>('/api/campaigns', choice);
    return { app, gm, campaignId: id };
  }

  /** A server of its own, with a campaign that has run for so many nights. */
  async longCampaign(nights: number): Promise<Seat> {
    const dataFolder = this.newFolder();
    cpSync(await longCampaignFolder(nights), dataFolder, { recursive: true });
    const app = await this.trial.startApp({ dataFolder });
    const gm = await GmClient.signIn(app.loopbackOrigin, GM_NAME);
    this.trial.atEnd(() => gm.close());
    const [campaign] = (await gm.ask<{ campaigns: { id: string }[] }>('/api/campaigns')).campaigns;
    if (!campaign) throw new Error('The long campaign is missing.');
    return { app, gm, campaignId: campaign.id };
  }

  /** A window in the GM's browser, with nothing in its cache. */
  async laptop(seat?: Seat): Promise<Page> {
    const browser = await this.browser('gm');
    if (!seat) return browser.newPage({ viewport: LAPTOP });

    const url = seat.app.loopbackOrigin;
    const baseURL = `${url}/campaigns/${seat.campaignId}/`;
    const page = await browser.newPage({ viewport: LAPTOP, baseURL });
    const cookies = seat.gm.cookie.split('; ').map((pair) => {
      const [name = '', value = ''] = pair.split('=');
      return { name, value, url };
    });
    await page.context().addCookies(cookies);
    return page;
  }

  /** A window in a second browser. */
  async tv(): Promise<Page> {
    return (await this.browser('players')).newPage({ viewport: TV });
  }

  private browser(whose: string): Promise<Browser> {
    const known = this.browsers.get(whose);
    if (known) return known;
    const launching = chromium.launch({
      executablePath: findBrowser(),
      args: ['--no-proxy-server'],
    });
    this.browsers.set(whose, launching);
    this.trial.atEnd(async () => (await launching).close());
    return launching;
  }
}

export async function playerLink({ app, gm, campaignId }: Seat): Promise<string> {
  const link = await gm.ask<ScreenLink>(`/api/campaigns/${campaignId}/screen/link`);
  return app.loopbackOrigin + link.path;
}
