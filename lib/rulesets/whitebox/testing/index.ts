import { TestTable } from '@/lib/engine/testing/test-table';
import type { WhiteboxOrder } from '../commands';
import { creatureSchema } from '../creature';
import { whitebox } from '../rules';

/** +0 to hit, AC 10, 10 HP and a save of 15. */
export const SHEET = { maxHp: 10 };

/** 1 HD, and so +1 to hit and a save of 18. It has 4 HP, AC 10, morale 7 and one d6 attack. */
export function creature(fields = {}) {
  return creatureSchema.parse({ id: 'orc', name: 'Orc', hitDice: '1', ac: 10, hp: 4, ...fields });
}

/** The app rolls for everyone, from loaded dice. */
export class WhiteboxTable extends TestTable {
  constructor(settings = {}, creatures = [creature()]) {
    const bestiary = Object.fromEntries(creatures.map((each) => [each.id, each]));
    super(whitebox, bestiary, { heroRolls: 'app', ...settings });
  }

  hero(name: string, sheet = {}) {
    this.do({ type: 'hero.add', name, sheet: { ...SHEET, ...sheet } });
    return this;
  }

  /**
   * Starts a fight against `count` of each creature, and rolls nothing. The party has the first
   * round, unless `terms` say otherwise.
   */
  battle(foes = [{}], terms = {}) {
    const roster = foes.map(({ count = 1, visibility, ...fields }, place) => {
      const block = creature(fields);
      this.bestiary[block.id] = block;
      return { id: `line-${place}`, creatureId: block.id, count: `${count}`, visibility };
    });
    this.prepare({ kind: 'fight', id: 'battle', name: 'Battle', roster });
    this.do({
      type: 'fight.start',
      plannedId: 'battle',
      terms: { partyRoll: 6, foesRoll: 1, ...terms },
    });
    return this;
  }

  /** With nobody named, at the most hurt of the other side. */
  attack(name: string, ...targets: string[]) {
    const [actorId, targetIds] = [this.id(name), this.ids(...targets)];
    return this.command({ type: 'combat.attack', actorId, targetIds });
  }

  standing(name: string) {
    return this.actor(name).combatant!.standing;
  }

  command(command: WhiteboxOrder) {
    return this.do({ type: 'rules', command });
  }

  refuses(command: WhiteboxOrder) {
    return this.refusal({ type: 'rules', command });
  }
}

/** Brann and Ila. */
export function party(settings = {}) {
  return new WhiteboxTable(settings).hero('Brann').hero('Ila');
}
