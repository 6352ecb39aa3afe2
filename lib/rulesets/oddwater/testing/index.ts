import { TestTable } from '@/lib/engine/testing/test-table';
import { resourceOf } from '../actor-state';
import { OUR_CREATURES } from '../bestiary';
import type { OddwaterOrder } from '../commands';
import { companyOf } from '../company';
import { creatureSchema } from '../creature';
import { oddwater } from '../rules';

const stance = (id, name, targets) => ({ id, name, targets, effect: 'none', status: { name } });

/** Round numbers that owe nothing to the shipped heroes: +3 to hit, 1d6+1, AC 12, 20 HP. */
export const SHEET = {
  baseHp: 20,
  baseAttack: 3,
  baseAc: 12,
  baseDamageBonus: 1,
  actions: [
    { id: 'strike', name: 'Strike' },
    stance('defend', 'Defend', 'self'),
    stance('vanish', 'Vanish', 'self'),
    stance('guard', 'Guard', 'ally'),
    stance('wall', 'Shield Wall', 'allies'),
  ],
};

/** +2 to hit, 1d6, AC 10, 30 HP, and worth 10 XP and 5 gold. */
export function creature(fields = {}) {
  const line = { hp: 30, ac: 10, attack: 2, die: '1d6', xp: 10, gold: 5 };
  const actions = [{ id: 'bite', name: 'Bite' }];
  return creatureSchema.parse({ id: 'toad', name: 'Toad', ...line, actions, ...fields });
}

/** The app rolls for everyone, from loaded dice. */
export class OddwaterTable extends TestTable {
  constructor(settings = {}) {
    const bestiary = Object.fromEntries(OUR_CREATURES.map((each) => [each.id, each]));
    super(oddwater, bestiary, { heroRolls: 'app', ...settings });
  }

  hero(name: string, sheet = {}) {
    this.do({ type: 'hero.add', name, sheet: { ...SHEET, ...sheet } });
    return this;
  }

  /** Starts a fight against one each of these creatures. The sides tie unless `terms` say otherwise. */
  battle(foes = [{}], terms = {}) {
    const blocks = foes.map(creature);
    for (const block of blocks) this.bestiary[block.id] = block;
    const roster = blocks.map(({ id }, place) => ({ id: `line-${place}`, creatureId: id }));
    this.prepare({ kind: 'fight', id: 'battle', name: 'Battle', roster });
    this.do({
      type: 'fight.start',
      plannedId: 'battle',
      terms: { partyRoll: 7, foesRoll: 7, ...terms },
    });
    return this;
  }

  command(command: OddwaterOrder) {
    return this.do({ type: 'rules', command });
  }

  refuses(command: OddwaterOrder) {
    return this.refusal({ type: 'rules', command });
  }

  act(name: string, move: string, ...targets: string[]) {
    return this.command({
      type: 'act',
      actorId: this.id(name),
      move,
      targetIds: this.ids(...targets),
    });
  }

  /** As typed into the ledger, and so unscaled. */
  give(prize: object) {
    this.do({ type: 'ledger.gain', name: 'Given', prize });
    return this;
  }

  challenge(body: object, id = 'gate') {
    return this.prepare({ kind: 'rules', id, name: 'The gate', body });
  }

  figures(figures: object) {
    this.settings = { ...this.settings, rules: { figures } };
    return this;
  }

  get company() {
    return companyOf(this);
  }

  get gold() {
    return this.balance('purse', 'coin');
  }

  get lastReceipt() {
    return this.receipts.at(-1)!.body;
  }

  stock(item: string) {
    return this.balance('purse', 'item', item);
  }

  xp(name: string) {
    return this.balance(name, 'xp');
  }

  resource(name: string) {
    return resourceOf(this.actor(name).hero!).left;
  }
}

/** Maud (Initiative 5) and Finch (3), who both go before a creature. */
export function company(settings = {}) {
  return new OddwaterTable(settings)
    .hero('Maud', { initiative: 5 })
    .hero('Finch', { initiative: 3 });
}
