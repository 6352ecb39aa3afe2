// Who is on a section's monster table, and on how many faces of its die.
import type { Denizen } from '@/lib/engine/denizens';
import { sameName } from '@/lib/engine/words';
import type { Tag } from '@/lib/prep/records/front';
import { shuffled } from '@/lib/dice/choose';
import { splitByWeight } from '../budget';
import { bandsOfKind, fairBands, hasChores, inWords, type Band } from './bands';
import { deal, inTurn, wearOf } from './deal';
import { kindsIn } from './kinds';
import type { StarterOrder } from './order';

const MONSTER_FACES = 10;

const FACES = { besideKinds: 2, leftOver: 2, stray: 1 };

/** A tag with few creatures at this depth would otherwise fill every room alike. */
function mostFacesEach(bands: Band[]): number {
  return new Set(bands.map(nameOf)).size < 3 ? 3 : 2;
}

const FEWEST_ROWS = 3;

export type Choice = Band & { faces: number };

function suits(denizen: Denizen, tag: Tag, aspect: Tag['aspect']): boolean {
  return denizen[aspect].some((name) => sameName(name, tag.name));
}

function nameOf({ stats, text }: Band): string {
  if (!stats) return text;
  const { name, creatureId, leader } = stats.denizen;
  return [name || creatureId, leader?.creatureId].join();
}

/** Each source in turn, with those that the fewest other sections have coming first. */
function mixed(order: StarterOrder, sources: Band[][]): Band[] {
  const wear = ({ text }: Band): number => wearOf(order, text);
  return inTurn(
    sources.map((bands) =>
      shuffled(order.dice, bands).sort((one, other) => wear(one) - wear(other)),
    ),
  );
}

function sourcesOf(
  order: StarterOrder,
): Record<'kinds' | 'living' | 'leftOver' | 'strays', Band[]> {
  const fair = fairBands(order);
  // One lich to a level is enough, and a second mimic surprises nobody.
  const unspent = fair.filter((band) => hasChores(band) || wearOf(order, band.text) === 0);
  const where = (test: (denizen: Denizen) => boolean): Band[] =>
    unspent.filter(({ stats }) => stats && test(stats.denizen));
  const suiting = (tags: Tag[], aspect: Tag['aspect']): Band[][] =>
    tags.map((tag) => where((denizen) => suits(denizen, tag, aspect)));

  const namesKinds = (tag: Tag): boolean =>
    sameName(tag.name, 'Monsters') && kindsIn(tag.detail).length > 0;
  const kindsOf = (tags: Tag[]): Band[][] =>
    tags
      .filter(namesKinds)
      .flatMap(({ detail }) => kindsIn(detail))
      .map((kind) => bandsOfKind(order, kind, fair));

  const natures = order.tags.filter(({ aspect }) => aspect === 'nature');
  const purposes = order.tags.filter(({ aspect }) => aspect === 'purpose');
  // A place that has become nothing else is still what it was made for.
  const [now, before] = natures.length > 0 ? [natures, purposes] : [purposes, []];
  const others = (tags: Tag[]): Tag[] => tags.filter((tag) => !namesKinds(tag));
  const stillThere = natures.length > 0 ? [] : suiting(others(now), 'purpose');
  return {
    kinds: mixed(order, kindsOf(now)),
    living: mixed(order, [...suiting(others(now), 'nature'), ...stillThere]),
    leftOver: mixed(order, [...kindsOf(before), ...suiting(others(before), 'purpose')]),
    strays: mixed(order, [where(({ isCommon }) => isCommon)]),
  };
}

export function chooseMonsters(order: StarterOrder): Choice[] {
  const { kinds, living, leftOver, strays } = sourcesOf(order);
  const chosen: Choice[] = [];
  const facesLeft = (): number => chosen.reduce((left, { faces }) => left - faces, MONSTER_FACES);

  function give(bands: Band[], wanted: number, mostEach = 1): void {
    const names = chosen.map(nameOf);
    const fresh = bands.filter(
      (band, place) =>
        !names.includes(nameOf(band)) && bands.map(nameOf).indexOf(nameOf(band)) === place,
    );
    const total = Math.min(wanted, facesLeft(), fresh.length * mostEach);
    const rows = fresh.slice(0, total);
    const shares = splitByWeight(
      total,
      rows.map(() => 1),
    );
    chosen.push(...rows.map((band, place) => ({ ...band, faces: shares[place] ?? 1 })));
  }

  const forLeftOvers = Math.min(leftOver.length, FACES.leftOver);
  const forLiving = MONSTER_FACES - forLeftOvers - FACES.stray;
  const besideKinds = Math.min(living.length, FACES.besideKinds, forLeftOvers > 0 ? 1 : Infinity);
  give(kinds, forLiving - besideKinds, MONSTER_FACES);
  give(living, forLiving - (MONSTER_FACES - facesLeft()), mostFacesEach(living));
  give(leftOver, facesLeft() - FACES.stray);
  give(strays, facesLeft());
  give([...living, ...leftOver], facesLeft());

  // Words have no stat block to fight with, so they are only for where the creatures are too few.
  if (chosen.length < FEWEST_ROWS) {
    give(deal(order, MONSTER_FACES, ({ dwellers }) => dwellers).map(inWords), facesLeft());
  }
  const spare = splitByWeight(
    facesLeft(),
    chosen.map(() => 1),
  );
  return chosen.map((choice, place) => ({ ...choice, faces: choice.faces + (spare[place] ?? 0) }));
}
