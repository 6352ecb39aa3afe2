// What a GM does all evening, as an endless run of commands that suit the table as it stands.
import type { DiceSource } from '@/lib/dice';
import { actorsIn, isOut, type Actor, type Table } from '@/lib/engine/actors';
import type { Command } from '@/lib/engine/commands';
import { activeSlot } from '@/lib/engine/state/fight';
import { activeFight } from '@/lib/engine/state/table-state';
import type { PrepRecord } from '@/lib/prep/records';
import { foeChoice } from '../balance/tactics';

export type Commands = Generator<Command, void>;

export interface Night {
  table: Table;
  prep: readonly PrepRecord[];
  dice: DiceSource;
}

const MOST_TURNS = 30;
const FIGHTS_A_SESSION = 3;

/** A foe's attack, in the words of each rule set. */
const ATTACKS: Record<string, (night: Night, foe: Actor, hero: Actor) => object | undefined> = {
  fifth: (_, foe, hero) => ({ type: 'act', actorId: foe.id, action: 0, targetIds: [hero.id] }),
  whitebox: (_, foe, hero) => ({ type: 'combat.attack', actorId: foe.id, targetIds: [hero.id] }),
  oddwater({ table, dice }, foe) {
    const choice = foeChoice(table, foe, dice);
    const targetIds = choice?.targets.map(({ id }) => id);
    return choice && { type: 'act', actorId: foe.id, move: choice.move.key, targetIds };
  },
};

function pick<Each>({ dice }: Night, list: readonly Each[]): Each | undefined {
  return list.length > 0 ? list[dice(list.length) - 1] : undefined;
}

function pickRecord(night: Night, kind: PrepRecord['kind']): string | undefined {
  const records = night.prep.filter((record) => record.kind === kind);
  return pick(night, records)?.id;
}

function standing({ table }: Night): Actor[] {
  const fight = activeFight(table.state);
  return fight ? actorsIn(table, fight).filter((actor) => !isOut(actor)) : [];
}

function* act(night: Night, actorId: string): Commands {
  const actor = standing(night).find(({ id }) => id === actorId);
  const enemies = standing(night).filter(({ hero }) => !hero !== !actor?.hero);
  const target = pick(night, enemies);
  if (!actor || !target) return;
  if (actor.hero) return yield { type: 'actor.damage', targetIds: [target.id], amount: '2d6' };

  const command = ATTACKS[night.table.rules.id]?.(night, actor, target);
  if (command) yield { type: 'rules', command };
  for (const { id } of night.table.state.now.prompts) {
    yield { type: 'prompt.answer', promptId: id, answer: 'roll' };
  }
}

function* startFight(night: Night): Commands {
  const plannedId = pickRecord(night, 'fight');
  const creature = plannedId ? undefined : pickRecord(night, 'creature');
  if (creature) yield { type: 'fight.add', creature, count: 2 + night.dice(4) };
  yield { type: 'fight.start', plannedId };
}

function* fightItOut(night: Night): Commands {
  const { table } = night;
  const fightId = activeFight(table.state)?.id;
  for (let turn = 0; turn < MOST_TURNS && standing(night).some(({ hero }) => !hero); turn++) {
    const fight = activeFight(table.state);
    for (const id of (fight && activeSlot(fight)?.members) ?? []) yield* act(night, id);
    yield { type: 'fight.next' };
    if (night.dice(8) === 1) yield* secondThoughts(night);
  }
  const foeIds = standing(night).flatMap(({ hero, id }) => (hero ? [] : id));
  if (foeIds.length > 0) yield { type: 'actor.damage', targetIds: foeIds, amount: '500' };
  yield { type: 'fight.end' };
  if (fightId) yield { type: 'fight.pay', fightId, show: true };
}

function* secondThoughts({ dice }: Night): Commands {
  yield { type: 'undo' };
  if (dice(2) === 1) yield { type: 'redo' };
}

function* betweenFights(night: Night): Commands {
  for (let finds = night.dice(4); finds > 0; finds--) {
    yield { type: 'ledger.gain', name: 'Loot', prize: { coin: night.dice(500) } };
    if (night.dice(3) === 1) yield* secondThoughts(night);
  }
  yield { type: 'dice.roll', notation: '2d6' };
  // The heroes must last all night, however the dice fall.
  const targetIds = night.table.state.party.heroes.map(({ id }) => id);
  yield { type: 'actor.heal', targetIds, amount: '500' };
  yield { type: 'actor.heal', targetIds, amount: '200', temporary: true };
}

export function* lootAndFight(night: Night): Commands {
  yield* betweenFights(night);
  yield* startFight(night);
  yield* fightItOut(night);
}

export function* gameNight(night: Night): Commands {
  for (;;) {
    const running = night.table.state.nights.sessionId;
    const sessionId = running ?? pickRecord(night, 'session');
    if (sessionId && !running) yield { type: 'session.start', sessionId };
    for (let fights = 0; fights < FIGHTS_A_SESSION; fights++) yield* lootAndFight(night);
    if (sessionId) yield { type: 'session.end', sessionId };
  }
}
