import { createContext, use } from 'react';
import type { SiteState } from '@/lib/engine/state/site';
import type { Site } from '@/lib/places/site';
import type { Room } from '@/lib/prep/records/room';
import type { Level, Section } from '@/lib/prep/records/site';
import type { LiveResident } from './roster/mid-fight';

export type SiteView = 'map' | 'key' | 'roster' | 'sheet' | 'stock' | 'fronts';

/** What the GM has open in a site. Looking never changes the game, so none of it is table state. */
export interface Desk {
  site: Site;
  /** What has happened here in play. */
  state: SiteState;
  residents: LiveResident[];
  view: SiteView;
  level: Level;
  /** The open room's section, or the one chosen, or the level's first. */
  section: Section | undefined;
  /** The room whose entry is open. */
  room: Room | undefined;
  /** The group that the keys would move. */
  groupId: string | null;
  /** The step of stocking that the address names, which may be none of them. */
  step: string | null;
  /** The map's tools are out. */
  isDrawing: boolean;
  /** Opens its entry beside the map, on its own level. Null closes the entry. */
  openRoom(roomId: string | null): void;
  openLevel(levelId: string): void;
  openSection(sectionId: string): void;
  openView(view: SiteView): void;
  openStep(step: string): void;
  pickGroup(groupId: string | null): void;
  setDrawing(isDrawing: boolean): void;
}

export const DeskContext = createContext<Desk | null>(null);

export function useDesk(): Desk {
  const desk = use(DeskContext);
  if (!desk) throw new Error('This must be rendered inside a site.');
  return desk;
}
