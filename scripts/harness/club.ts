import { seededDice } from '@/lib/dice';
import { sumOf } from '@/lib/engine/numbers';
import type { WholePrep } from '@/lib/formats/import-request';
import { ruleSetOf } from '@/lib/rulesets/registry';
import type { App } from './app';
import { gameNight, type Commands } from './game-night';
import { GmClient } from './gm-client';
import { ScreenClient, screenStreamPath } from './screen-client';
import { TableClient, type Outcome } from './table-client';
import { Witness } from './witness';

const SAMPLES = [
  { sample: 'the-honey-debt', ruleSet: 'fifth' },
  { sample: 'the-river-gives-notice', ruleSet: 'oddwater' },
  { sample: 'the-siege-goes-on', ruleSet: 'whitebox' },
] as const;

const TABLES_A_GM = 5;

/** One table at play: its GM's tab, what that was told, and its players' screens. */
export class Game {
  readonly witness: Witness;
  readonly screens: ScreenClient[] = [];
  refusals = 0;

  constructor(
    readonly table: TableClient,
    private readonly commands: Commands,
  ) {
    this.witness = new Witness(table);
  }

  /** Does the next thing. If the rules refuse it, the GM does something else at once. */
  async playOne(): Promise<Outcome> {
    for (;;) {
      const { value: command } = this.commands.next();
      if (!command) throw new Error('The game night has ended.');
      const outcome = await this.witness.send(command);
      if (outcome.reply) return outcome;
      this.refusals += 1;
    }
  }

  async addScreens(origin: string, count: number): Promise<void> {
    const url = origin + (await screenStreamPath(this.table));
    for (let added = 0; added < count; added++) this.screens.push(new ScreenClient(url));
  }

  close(): void {
    for (const { stream } of this.screens) stream.close();
    this.table.gm.close();
  }
}

async function openGame(gm: GmClient, place: number, seed: number): Promise<Game> {
  const { sample, ruleSet } = SAMPLES[place % SAMPLES.length] ?? SAMPLES[0];
  const { id } = await gm.ask<{ id: string }>('/api/campaigns', { sample });
  const table = await TableClient.open(gm, id, ruleSetOf({ ruleSet }));
  const { records } = await gm.ask<WholePrep>(`${table.path}/prep/whole`);
  const prep = records.toSorted((a, b) => a.id.localeCompare(b.id));
  return new Game(table, gameNight({ table, prep, dice: seededDice(`${seed}:${place}`) }));
}

/** Fills a new server with GMs, who take the samples in turn. */
export async function openClub(app: App, tables: number, seed: number): Promise<Game[]> {
  const first = await GmClient.join(app.loopbackOrigin, app.firstLink, 'GM 1');
  const games: Game[] = [];
  let gm = first;
  for (let place = 0; place < tables; place++) {
    const number = place / TABLES_A_GM + 1;
    if (place > 0 && Number.isInteger(number)) gm = await first.invite(`GM ${number}`);
    games.push(await openGame(gm, place, seed));
  }
  return games;
}

/** Every table plays as fast as it is answered. The function returned lets them finish. */
export function playFlatOut(games: readonly Game[]): () => Promise<void> {
  let isPlaying = true;
  const playing = Promise.all(
    games.map(async (game) => {
      while (isPlaying) await game.playOne();
    }),
  );
  // The failure is thrown to whoever stops the play.
  playing.catch(() => (isPlaying = false));
  return async () => {
    isPlaying = false;
    await playing;
  };
}

export function commandsDone(games: readonly Game[]): number {
  return sumOf(games, ({ witness }) => witness.acknowledged.length);
}
