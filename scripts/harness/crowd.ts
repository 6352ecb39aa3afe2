// A 5e fight that has already taken its toll, in several sizes.
import { withDocuments } from '@/lib/engine/state/documents';
import { activeFight, EMPTY_TABLE, type TableState } from '@/lib/engine/state/table-state';
import type { CommandReply, TableUpdate } from '@/lib/formats/table-update';

/** Reads one of the server's routes, or posts to it. */
export type Ask = <Body>(path: string, body?: object) => Promise<Body>;

export type Foes = [name: string, hp: number, count: number, initiative: number][];

const INITIATIVES: Record<string, number> = {
  Isolde: 21,
  Brannoch: 17,
  Pim: 13,
  Yevane: 9,
  'Old Marrow': 4,
};

/** No foe here can make its save. */
const THUNDERCLAP = {
  name: 'Thunderclap',
  text: '',
  damage: [{ dice: '1d8', type: 'thunder' }],
  save: { ability: 'con', dc: 25, half: true },
};

const SHEET = {
  level: 9,
  ac: 16,
  maxHp: 68,
  initiative: 2,
  passivePerception: 12,
  actions: [THUNDERCLAP],
};

export const TWELVE: Foes = [
  ['Ogre', 59, 1, 18],
  ['Goblin', 12, 6, 15],
];

export const LAIR_FIGHT: Foes = [
  ['Adult Red Dragon', 256, 1, 18],
  ['Kobold', 9, 12, 12],
];

export const SIXTY: Foes = [
  ['Vorrakhal the Unquenched, Tyrant of the Cinder Stair', 256, 1, 18],
  ['Hobgoblin Warlord of the Ninth Banner', 97, 1, 16],
  ['Mother Sallow, Speaker for the Drowned', 82, 1, 10],
  ['The Thing Beneath the Portcullis', 140, 1, 2],
  ['Goblin', 12, 25, 15],
  ['Skeleton', 13, 14, 11],
  ['Kobold', 9, 12, 6],
];

/** Sixty again, who rolled in pairs, so that no three of a kind stand together. */
export const SCATTERED: Foes = Array.from({ length: 28 }, (_, place) => [
  ['Goblin', 'Skeleton', 'Kobold'][place % 3] ?? '',
  12,
  place === 0 ? 1 : 2,
  28 - place,
]);

function idsOf(people: readonly { id: string }[]): string[] {
  return people.map(({ id }) => id);
}

export class Crowd {
  private state: TableState = EMPTY_TABLE;
  private revision = 0;

  private constructor(
    private readonly ask: Ask,
    private readonly path: string,
  ) {}

  static async at(ask: Ask, campaignId: string): Promise<Crowd> {
    const crowd = new Crowd(ask, `/api/campaigns/${campaignId}/table`);
    crowd.take(await ask<TableUpdate>(crowd.path));
    return crowd;
  }

  async addHeroes(): Promise<void> {
    for (const name of Object.keys(INITIATIVES)) {
      await this.send({ type: 'hero.add', name, sheet: SHEET });
    }
  }

  /** Its secrets are a lair's row and a few hidden foes. */
  async startFight(foes: Foes, { hasSecrets }: { hasSecrets: boolean }): Promise<void> {
    for (const [name, hp, count, initiative] of foes) {
      await this.send({ type: 'fight.add', creature: { name, hp, ac: 13 }, count, initiative });
    }
    if (hasSecrets) await this.send({ type: 'fight.addMarker', name: 'Lair', initiative: 20 });
    const { heroes } = this.state.party;
    const entrants = heroes.map(({ id, name }) => ({ id, initiative: INITIATIVES[name] }));
    await this.send({ type: 'fight.start', entrants });
    await this.takeItsToll(hasSecrets);
  }

  private async takeItsToll(hasSecrets: boolean): Promise<void> {
    const [isolde, brannoch, pim, yevane] = idsOf(this.state.party.heroes);
    const combatants = activeFight(this.state)?.combatants ?? [];
    const creatures = idsOf(combatants.filter(({ kind }) => kind === 'creature'));
    const every = (step: number, first: number): string[] =>
      creatures.filter((_, place) => place % step === first);
    const hurt = (amount: string, targetIds: unknown[]): Promise<void> =>
      this.send({ type: 'actor.damage', targetIds, amount });
    const give = (name: string, targetIds: unknown[], rest = {}): Promise<void> =>
      this.send({ type: 'condition.add', name, targetIds, ...rest });

    await hurt('3', every(3, 0));
    await hurt('7', every(4, 1));
    await hurt('40', [...every(7, 6), brannoch]);
    const { hp = 0, tempHp = 0 } = this.state.party.heroes[2]?.vitals ?? {};
    await hurt(String(hp + tempHp), [pim]);
    if (hasSecrets) {
      const changes = { visibility: 'hidden' };
      await this.send({ type: 'actor.set', targetIds: every(20, 11), changes });
    }
    await give('Bless', [isolde, brannoch, yevane], { duration: { kind: 'rounds', rounds: 10 } });
    await give('Frightened', [isolde, brannoch, ...every(8, 0)], { note: 'Wis DC 19 ends it' });
    await give('Concentrating', [isolde]);
    await give('Prone', every(4, 0));
    await give('Poisoned', every(12, 4));
    for (const command of [
      { type: 'transform', targetIds: [yevane], creatureId: 'brown-bear' },
      { type: 'setDeathSaves', actorId: pim, successes: 1, failures: 2 },
    ]) {
      await this.send({ type: 'rules', command });
    }
  }

  private async send(command: object): Promise<void> {
    const { revision } = this;
    const envelope = { id: `command${revision}`, revision, command };
    this.take((await this.ask<CommandReply>(`${this.path}/commands`, envelope)).update);
  }

  private take(update: TableUpdate): void {
    this.state = withDocuments(this.state, update.documents);
    this.revision = update.revision;
  }
}
