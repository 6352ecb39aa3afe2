import type { DiceSource } from '@/lib/dice';
import { actorsIn, isOut, requireActor, type Actor } from '@/lib/engine/actors';
import { sumOf } from '@/lib/engine/numbers';
import { activeSlot, type Fight } from '@/lib/engine/state/fight';
import { activeFight } from '@/lib/engine/state/table-state';
import type { PlannedFight } from '@/lib/prep/records/planned-fight';
import { whyTurnIsLost } from '@/lib/rulesets/oddwater/combat/bearing';
import { STARTING_HEROES } from '@/lib/rulesets/oddwater/heroes';
import type { Tier } from '@/lib/rulesets/oddwater/tiers';
import { PracticeTable } from './practice-table';
import { foeChoice, heroChoice, type Choice } from './tactics';

/** No table would sit through more, so a fight that is still going counts as lost. */
const MOST_ROUNDS = 20;

const USUAL_COMPANY = STARTING_HEROES.slice(0, 4);

export interface Bout {
  planned: PlannedFight;
  tier: Tier;
  level: number;
}

export interface Outcome {
  isWon: boolean;
  rounds: number;
  /** The share of the Company's HP that is gone at the end, from 0 to 1. */
  hpLost: number;
}

function fightOn(table: PracticeTable): Fight {
  const fight = activeFight(table.state);
  if (!fight) throw new Error('The fight has left the table.');
  return fight;
}

function sidesOf(table: PracticeTable): { heroes: Actor[]; foes: Actor[] } {
  const actors = actorsIn(table, fightOn(table));
  return { heroes: actors.filter(({ hero }) => hero), foes: actors.filter(({ hero }) => !hero) };
}

function isDecided(table: PracticeTable): boolean {
  const { heroes, foes } = sidesOf(table);
  return heroes.every(isOut) || foes.every(isOut);
}

function act(table: PracticeTable, actorId: string, { move, targets }: Choice): void {
  const targetIds = targets.map(({ id }) => id);
  table.do({ type: 'rules', command: { type: 'act', actorId, move: move.key, targetIds } });
}

function takeTurn(table: PracticeTable, actorId: string): void {
  const actor = requireActor(table, actorId);
  if (whyTurnIsLost(actor)) return;
  if (actor.hero) {
    const choice = heroChoice(table, actor);
    if (choice) act(table, actorId, choice);
    return;
  }
  // Each act crosses one proposal off, until the plan is spent or nobody is left to attack.
  for (;;) {
    const choice = foeChoice(table, requireActor(table, actorId), table.dice);
    if (!choice || choice.targets.length === 0) return;
    act(table, actorId, choice);
  }
}

/** Takes everyone's turns in the fight on the table, until one side is out. */
export function fightItOut(table: PracticeTable, mostRounds = MOST_ROUNDS): void {
  while (!isDecided(table) && fightOn(table).round <= mostRounds) {
    for (const actorId of activeSlot(fightOn(table))?.members ?? []) takeTurn(table, actorId);
    if (!isDecided(table)) table.do({ type: 'fight.next' });
  }
}

/** Plays one fight to its end, with a fresh Company that has bought nothing but its levels. */
export function playFight(bout: Bout, dice: DiceSource, mostRounds = MOST_ROUNDS): Outcome {
  const { planned, tier, level } = bout;
  const table = new PracticeTable(planned, dice);
  for (const { name, sheet } of USUAL_COMPANY) {
    table.do({ type: 'hero.add', name, sheet: { ...sheet, level } });
  }
  table.do({ type: 'fight.start', plannedId: planned.id, terms: { tier } });
  fightItOut(table, mostRounds);

  const { heroes, foes } = sidesOf(table);
  const hpLeft = sumOf(heroes, ({ vitals }) => vitals.hp);
  const fullHp = sumOf(heroes, ({ maxHp }) => maxHp);
  return {
    isWon: foes.every(isOut) && !heroes.every(isOut),
    rounds: Math.min(fightOn(table).round, mostRounds),
    hpLost: 1 - hpLeft / fullHp,
  };
}
