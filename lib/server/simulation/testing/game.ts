import { expect } from 'vitest';
import * as creaturesRoute from '@/app/api/campaigns/[campaignId]/creatures/route';
import * as prepRoute from '@/app/api/campaigns/[campaignId]/prep/route';
import * as campaignRoute from '@/app/api/campaigns/[campaignId]/route';
import { applyUpdate, type TableCopy } from '@/lib/client/table-copy';
import { seededDice, type DiceSource } from '@/lib/dice';
import type { RuleSet } from '@/lib/engine/rule-set';
import { activeFight } from '@/lib/engine/state/table-state';
import { chooser } from '@/lib/engine/testing/chooser';
import { randomPrep } from '@/lib/engine/testing/random-commands';
import { newSession } from '@/lib/prep/templates';
import { listSamples } from '../../campaigns/samples';
import { openCampaign, type Tab } from '../../testing/campaign';
import { commandSource, propsOf } from './next-command';
import { withSecrets } from './secrets';
import { STYLES, type Style } from './styles';
import type { Tally } from './tally';
import { UndoModel } from './undo-model';

const LIBRARY_CREATURES = 6;

/** One of the GM's two tabs. It holds the table as the browser does, by applying updates. */
export interface Seat {
  name: string;
  copy: TableCopy;
}

/** One seed's play of a rule set's sample campaign, and all that its players know of it. */
export class Game {
  readonly dice: DiceSource;
  readonly style: Style;
  readonly model = new UndoModel();
  /** Each move and its answers, for the report of a failure. */
  readonly trail: string[] = [];
  /** The commands that were done, with their log entries. */
  readonly done = [];
  readonly nextCommand;
  tab: Tab;
  seats: Seat[] = ['first tab', 'second tab'].map((name) => ({ name, copy: null }));
  history = [];
  prep = new Map();
  /** The prep as play began, to put back what an edit has spoilt. */
  written = new Map();
  settings;
  creatureIds: string[];
  private ids = 0;
  private prepRevision = 0;
  private readonly versions = new Map();

  constructor(
    readonly rules: RuleSet,
    seed: number,
    readonly tally: Tally,
  ) {
    this.dice = seededDice(`${rules.id} ${seed}`);
    this.style = STYLES[rules.id];
    this.nextCommand = commandSource(this.style, this.dice);
  }

  async open() {
    const { pick } = chooser(this.dice);
    const sample = listSamples().find(({ ruleSet }) => ruleSet === this.rules.id);
    this.tab = await openCampaign({ sample: sample.id });
    for (const seat of this.seats) this.take(seat, this.tab.update);
    this.history = await this.tab.liveRows();
    await this.readPrep();

    const { creatures } = (await this.ask(creaturesRoute.GET)).body;
    const drawn = Array.from({ length: LIBRARY_CREATURES }, () => pick(creatures).id);
    this.creatureIds = [...this.style.favourites, ...drawn];
    const [night, ...others] = randomPrep(propsOf(this.style, this.table));
    const ids = [night.id, night.oneSheetId, night.prepReadId];
    const session = newSession({ number: 9, name: night.name, newId: () => ids.shift() });
    const records = [...this.prep.values(), ...session, ...others];
    await this.savePrep(records.map((record) => [record.id, withSecrets(record)]));
    this.written = this.prep;
  }

  /** `changes` are pairs of an id and what is to be saved under it. Null deletes. */
  async savePrep(changes, allowed = [200]) {
    const saves = changes.map(([id, record]) => {
      return { id, baseRevision: this.versions.get(id)?.revision ?? null, record };
    });
    const { status } = await this.ask(prepRoute.POST, { body: { saves } }, allowed);
    await this.readPrep();
    return status;
  }

  /** Catches up with the prep and the settings. */
  async readPrep() {
    const { body } = await this.ask(prepRoute.GET, { query: { since: `${this.prepRevision}` } });
    for (const version of body.versions) this.versions.set(version.id, version);
    this.prepRevision = body.revision;
    const records = [...this.versions.values()].flatMap(({ record }) => record ?? []);
    const inOrder = records.toSorted((one, other) => one.id.localeCompare(other.id));
    this.prep = new Map(inOrder.map((record) => [record.id, record]));
    this.settings = (await this.ask(campaignRoute.GET)).body.settings;
  }

  /** The tab that has seen the most. */
  get newest(): Seat {
    const [first, second] = this.seats;
    return second.copy.revision > first.copy.revision ? second : first;
  }

  get table() {
    return this.tableAt(this.newest);
  }

  tableAt({ copy: { table } }: Seat) {
    const { prep, history, dice, creatureIds, settings } = this;
    const fight = activeFight(table.state);
    return { ...table, fight, prep, history, dice, creatureIds, settings };
  }

  /** Counted out, so that a seed replays exactly whatever was played before it. */
  newId() {
    this.ids += 1;
    return `play${String(this.ids).padStart(5, '0')}`;
  }

  /** Calls a route. Any status but those `allowed` fails the game. */
  async ask(handler, { params, ...options } = {}, allowed = [200]) {
    const campaignId = this.tab.id;
    const response = await this.tab.call(handler, {
      ...options,
      params: { campaignId, ...params },
    });
    const isJson = response.headers.get('content-type')?.includes('json');
    const body = await (isJson ? response.json() : response.text());
    expect(allowed, `answered ${response.status}: ${body.error}`).toContain(response.status);
    return { status: response.status, body };
  }

  take(seat: Seat, update) {
    seat.copy = applyUpdate(seat.copy, update, this.rules);
  }
}
