import { rollDice } from '@/lib/dice';
import { recordsOfKind } from '@/lib/prep/records';
import type { RosterLine } from '@/lib/prep/records/planned-fight';
import {
  countNotation,
  MAX_COMBATANTS,
  TOO_MANY_COMBATANTS,
  withinBounds,
} from '@/lib/prep/roster-count';
import { say } from '../events';
import { newId, tell, type Play } from '../play';
import { refuse } from '../refusal';
import { calledBy } from '../reskin/own-creature';
import { sizeOfFight, type Combatant, type CreatureCombatant, type Fight } from '../state/fight';
import { heroesPresent, type Hero } from '../state/party';
import { aliasForTyped, aliasOfNpc } from './known-as';
import { fielded } from './tuning';

type Description = Pick<RosterLine, 'name' | 'side' | 'visibility' | 'alias' | 'tactics'>;

/** A roster line, which may stand for what is left of a site's group. */
export interface Recruits extends RosterLine, Pick<CreatureCombatant, 'member'> {
  /** The damage that the first few of them carry. */
  wounds?: number[];
  /** Taken off whatever the count comes to. */
  lost?: number;
}

export function requireRoomIn(fight: Fight, newcomers: number): void {
  if (sizeOfFight(fight) + newcomers > MAX_COMBATANTS) refuse(TOO_MANY_COMBATANTS);
}

export function heroCombatant({ id }: Hero): Combatant {
  return {
    kind: 'hero',
    id,
    side: 'party',
    initiative: null,
    visibility: 'shown',
    standing: 'fighting',
    acByHand: null,
  };
}

export function libraryBlock(play: Play, creatureId: string): unknown {
  return play.creature(creatureId) ?? refuse(`The bestiary has no "${creatureId}".`);
}

/** The stat block is frozen once for all of them, so that no later edit reaches this fight. */
export function makeCreatures(
  play: Play,
  fight: Fight,
  written: unknown,
  count: number,
  { name, side, visibility, alias, tactics }: Description,
): CreatureCombatant[] {
  requireRoomIn(fight, count);
  const npcs = recordsOfKind(play.prep, 'npc');
  const block = calledBy(play.rules, fielded(play, fight, written), name, npcs);
  const kind = play.rules.describeCreature(block);
  const hash = play.freeze(block);
  // A bestiary's Wolf is no mention of an NPC called Wolf Harker.
  const npcAlias = name ? aliasForTyped(play.prep, name) : aliasOfNpc(play.prep, kind.name);
  const rollsHp = play.settings.rollHitPoints && kind.hpDice !== '';

  return Array.from({ length: count }, () => {
    const hp = rollsHp ? Math.max(1, rollDice(kind.hpDice, play.dice).total) : kind.maxHp;
    return {
      kind: 'creature',
      id: newId(play),
      name: name || kind.name,
      alias: alias || npcAlias,
      mark: null,
      side,
      visibility,
      tactics,
      initiative: null,
      standing: 'fighting',
      acByHand: null,
      block: hash,
      maxHp: hp,
      vitals: { hp, tempHp: 0, conditions: [] },
    };
  });
}

export function rollCount(
  play: Play,
  line: Pick<Recruits, 'count' | 'floor' | 'ceiling' | 'lost'>,
  name: string,
): number {
  const partySize = heroesPresent(play.state.party).length;
  const roll = rollDice(countNotation(line.count, partySize), play.dice);
  const count = Math.max(0, withinBounds(line, roll.total) - (line.lost ?? 0));
  if (roll.dice.length > 0) {
    tell(play, say`${name}: ${count} appear`, { working: [roll.working], quiet: true });
  }
  return count;
}

function musterLine(
  play: Play,
  fight: Fight,
  line: Recruits,
  typedCount?: number,
): CreatureCombatant[] {
  const block = play.creature(line.creatureId);
  if (!block) {
    const who = line.name || 'A creature on the roster';
    tell(play, say`${who} is no longer in the bestiary, and is left out`);
    return [];
  }
  const name = line.name || play.rules.describeCreature(block).name;
  const count = typedCount ?? rollCount(play, line, name);
  const creatures = makeCreatures(play, fight, block, count, line);
  const { member, wounds = [] } = line;
  if (!member) return creatures;
  return creatures.map((creature, place) => {
    const hp = Math.max(1, creature.maxHp - (wounds[place] ?? 0));
    return { ...creature, member, vitals: { ...creature.vitals, hp } };
  });
}

/** A group for each line. A roster that is too large is refused before the rest of it is made. */
export function musterRoster(
  play: Play,
  fight: Fight,
  roster: readonly Recruits[],
  typedCountOf: (line: Recruits) => number | undefined = () => undefined,
): CreatureCombatant[][] {
  let mustered = 0;
  return roster.map((line) => {
    const group = musterLine(play, fight, line, typedCountOf(line));
    mustered += group.length;
    requireRoomIn(fight, mustered);
    return group;
  });
}
