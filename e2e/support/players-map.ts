import type { Page } from '@playwright/test';
import { call } from './api';

/** Uploads from the page, whose host name only the browser knows, and gives the image's id. */
export function uploadPicture(page: Page, campaignId: string, picture: Buffer): Promise<string> {
  return page.evaluate(
    async ({ campaignId, base64 }) => {
      const body = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
      const response = await fetch(`/api/campaigns/${campaignId}/images`, { method: 'POST', body });
      return (await response.json()).image.id;
    },
    { campaignId, base64: picture.toString('base64') },
  );
}

export async function addRecords(page: Page, campaignId: string, records: { id: string }[]) {
  const saves = records.map((record) => ({ id: record.id, baseRevision: null, record }));
  for (let from = 0; from < saves.length; from += 100) {
    await call(page, `/api/campaigns/${campaignId}/prep`, { saves: saves.slice(from, from + 100) });
  }
}

/** The path of the campaign's player link. */
export async function screenPath(page: Page, campaignId: string) {
  await page.goto(`/campaigns/${campaignId}/screen`);
  return new URL(await page.getByLabel('Player link').inputValue()).pathname;
}
