// What a site holds: the prep's groups, hoards and traps, and those that restocking has added.
import type { SiteState } from '@/lib/engine/state/site';
import type { Group } from '@/lib/prep/records/group';
import type { Hoard } from '@/lib/prep/records/hoard';
import type { Trap } from '@/lib/prep/records/trap';
import type { Site } from './site';

type Restocked = Pick<SiteState, 'restocked'>;

export function groupsOf(site: Site, { restocked }: Restocked): Group[] {
  return [...site.groups, ...restocked.flatMap(({ group }) => group ?? [])];
}

/** The taken ones too. */
export function hoardsOf(site: Site, { restocked }: Restocked): Hoard[] {
  return [...site.hoards, ...restocked.flatMap(({ hoard }) => hoard ?? [])];
}

export function trapsOf(site: Site, { restocked }: Restocked): Trap[] {
  return [...site.traps, ...restocked.flatMap(({ trap }) => trap ?? [])];
}

/** It is table state, so a prep edit cannot change it. */
export function isRestocked({ restocked }: Restocked, id: string): boolean {
  return restocked.some(({ group, hoard, trap }) => [group?.id, hoard?.id, trap?.id].includes(id));
}
