// A site as a domain turn sees it: who holds what, and who can reach whom.
import type { SiteState } from '@/lib/engine/state/site';
import { sameName } from '@/lib/engine/words';
import type { Level, Section } from '@/lib/prep/records/site';
import { stateOfSection } from '../restocking/clearing';
import { previewedOn } from '../restocking/gold-left';
import { canLeaveBy, farEnd, type Site } from '../site';
import { budgetOf, GOLD_PER_TREASURE } from '../stocking/budget';
import { hoardsIn } from '../stocking/preview/preview';
import { assetsOf, type LiveAsset } from './assets';
import { cofferOf } from './coffer';

/** A section, or a level with its coffer and its reserve of assets. */
export interface Holding {
  id: string;
  name: string;
  /** A level's is its own id. */
  levelId: string;
  /** The whole Treasure that it can spend, send or be robbed of. */
  free: number;
  assets: LiveAsset[];
  /** The party has cleared it, and it has not been restocked since. */
  isCleared: boolean;
}

export interface Realm {
  sections: Holding[];
  holding(id: string): Holding | undefined;
  /** The sections that an exit leads to from a section, and then its own level. */
  reachOf(section: Holding): Holding[];
}

export function isLevel({ id, levelId }: Holding): boolean {
  return id === levelId;
}

function wholeTreasure(gold: number): number {
  return Math.max(0, Math.floor(gold / GOLD_PER_TREASURE));
}

/** A level's only section goes by the level's name, and one with a namesake by both. */
export function dangerName(site: Site, { id, name, levelId }: Section): string {
  const levelName = site.levels.find((level) => level.id === levelId)?.name ?? name;
  const others = site.sections.filter((other) => other.id !== id);
  if (!others.some((other) => other.levelId === levelId)) return levelName;
  return others.some((other) => sameName(other.name, name)) ? `${name} (${levelName})` : name;
}

function holdingsOn(site: Site, level: Level, state: SiteState, assets: LiveAsset[]): Holding[] {
  const budget = budgetOf(site, level, state, hoardsIn(previewedOn(site, state, level)));
  function holding(id: string, name: string, gold: number): Holding {
    const here = assets.filter(({ placeId }) => placeId === id);
    const isCleared = stateOfSection(state, id).clearedAt !== null;
    return { id, name, levelId: level.id, free: wholeTreasure(gold), assets: here, isCleared };
  }
  return [
    holding(level.id, level.name, cofferOf(site, level.id, state)),
    // What one section has to spare may be standing for a great hoard in another.
    ...budget.sections.map(({ section, left }) =>
      holding(section.id, dangerName(site, section), Math.min(left, budget.left)),
    ),
  ];
}

/** Those who live here know the secret ways and hold the keys. */
function sectionsBeyond(site: Site, sectionId: string): Set<string | undefined> {
  const farEnds = site.roomsIn(sectionId).flatMap(({ id }) =>
    site
      .waysOf(id)
      .filter((way) => canLeaveBy(way, id))
      .map((way) => farEnd(way, id)),
  );
  return new Set(farEnds.map((room) => room?.sectionId));
}

export function realmOf(site: Site, state: SiteState): Realm {
  const assets = assetsOf(site, state);
  const holdings = site.levels.flatMap((level) => holdingsOn(site, level, state, assets));
  const sections = holdings.filter((each) => !isLevel(each));
  return {
    sections,
    holding: (id) => holdings.find((each) => each.id === id),
    reachOf(section) {
      const beyond = sectionsBeyond(site, section.id);
      return [
        ...sections.filter(({ id }) => id !== section.id && beyond.has(id)),
        ...holdings.filter(({ id }) => id === section.levelId),
      ];
    },
  };
}

/** A name in the middle of a sentence: "raided the Cistern". */
export function midSentence(name: string): string {
  return name.replace(/^The /, 'the ');
}

/** "the Cistern", or "the level’s coffer". No order reaches any level but its own. */
export function placeWords(holding: Holding, partOfLevel: 'coffer' | 'reserve'): string {
  return isLevel(holding) ? `the level’s ${partOfLevel}` : midSentence(holding.name);
}
