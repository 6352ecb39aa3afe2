import type { Page } from '@playwright/test';

/** Calls the API from the page, whose host name only the browser knows. */
export function call(page: Page, path: string, body?: object) {
  return page.evaluate(
    async ({ path, body }) => {
      const response = await fetch(
        path,
        body ? { method: 'POST', body: JSON.stringify(body) } : {},
      );
      if (!response.ok) throw new Error(await response.text());
      return response.json();
    },
    { path, body },
  );
}

/** Sets the table up behind the page's back, as another tab would. */
export async function command(page: Page, campaignId: string, command: object) {
  const table = `/api/campaigns/${campaignId}/table`;
  const { revision } = await call(page, table);
  return call(page, `${table}/commands`, { id: `command${revision}`, revision, command });
}
