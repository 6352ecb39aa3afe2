import { readdirSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

const APP = fileURLToPath(new URL('../../app', import.meta.url));

export interface Route {
  /** As the file tree spells it, without route groups: `/campaigns/[campaignId]/bin`. */
  pattern: string;
  /** Its folders under `app/`, route groups included. */
  folders: string[];
  isPage: boolean;
}

export function findRoutes(): Route[] {
  return readdirSync(APP, { recursive: true, encoding: 'utf8' })
    .filter((file) => /^(route|page)\.[jt]sx?$/.test(path.basename(file)))
    .sort()
    .map((file) => {
      const folders = file.split(path.sep).slice(0, -1);
      const pattern = `/${folders.filter((folder) => !folder.startsWith('(')).join('/')}`;
      return { pattern, folders, isPage: path.basename(file).startsWith('page.') };
    });
}

const SEGMENT = /\[(?:\.\.\.)?(\w+)\]/g;

export function pathOf(pattern: string, ids: Record<string, string>) {
  return pattern.replace(SEGMENT, (segment, name) => {
    if (name in ids) return ids[name];
    throw new Error(`${pattern}: give ${segment} a real id, in e2e/access/furnish.ts.`);
  });
}

/**
 * What a browser that is showing a page's layouts already sends, so that Next renders the page
 * without them. Anyone can send it, so a check in a layout guards nothing below it.
 */
export function treeWithoutLayouts({ folders }: Route, ids: Record<string, string>) {
  const branch = folders.reduceRight<unknown[]>(
    (children, folder) => {
      const name = folder.match(/^\[(\w+)\]$/)?.[1];
      return [name ? [name, ids[name], 'd', null] : folder, { children }];
    },
    ['__PAGE__', {}, null, 'refetch'],
  );
  return encodeURIComponent(JSON.stringify(['', { children: branch }]));
}
