import type { DiceSource } from '@/lib/dice';
import { loadedDice } from '@/lib/dice/testing/loaded-dice';
import { settingsSchema, type CampaignSettings } from '@/lib/prep/campaign';
import { recordSchema, type PrepRecord } from '@/lib/prep/records';
import { actorsIn, heroActor, type Table } from '../actors';
import { commandSchema, type Command, type PlayCommand } from '../commands';
import { plainText, type GameEvent } from '../events';
import { slotName } from '../fight/slot-name';
import { rowsOfKind, type HistoryRow } from '../history';
import { balanceOf } from '../ledger/holdings';
import type { TypedAnswer } from '../rolls';
import type { RuleSet } from '../rule-set';
import { run, topicOf } from '../run';
import { activeSlot } from '../state/fight';
import { PURSE } from '../state/party';
import { activeFight, EMPTY_TABLE } from '../state/table-state';

/** A table in memory, on which people are known by name. A die that was not loaded fails the test. */
export class TestTable implements Table {
  state = EMPTY_TABLE;
  history: HistoryRow[] = [];
  /** Those of the latest command. */
  events: GameEvent[] = [];
  prep = new Map<string, PrepRecord>();
  settings: CampaignSettings;
  dice: DiceSource = loadedDice();
  private commands = 0;
  private latestStepId: string | null = null;
  private readonly blocks = new Map<string, unknown>();

  constructor(
    readonly rules: RuleSet,
    public bestiary: Record<string, unknown>,
    settings: Partial<CampaignSettings> = {},
  ) {
    this.settings = settingsSchema.parse(settings);
  }

  frozen = (hash: string) => this.blocks.get(hash);

  prepare(record: unknown) {
    const checked = recordSchema.parse(record);
    // An index is never altered, since readings of it are remembered.
    this.prep = new Map(this.prep).set(checked.id, checked);
    return this;
  }

  unprepare(id: string) {
    this.prep = new Map([...this.prep].filter(([other]) => other !== id));
    return this;
  }

  /** Loads the dice for the commands that follow. */
  rolling(...faces: number[]) {
    this.dice = loadedDice(...faces);
    return this;
  }

  attempt(input: Command, { realDice = false } = {}) {
    const command = commandSchema.parse(input) as PlayCommand;
    this.commands += 1;
    const result = run(this.state, command, {
      commandId: `command${this.commands}`,
      time: this.commands * 1000,
      dice: this.dice,
      rules: this.rules,
      settings: this.settings,
      prep: this.prep,
      creature: (id) =>
        this.bestiary[id] && this.rules.tailor(this.bestiary[id], this.settings.rules),
      freeze: (value) => {
        const hash = `block${this.blocks.size}`;
        this.blocks.set(hash, value);
        return hash;
      },
      frozen: this.frozen,
      recalled: this.history.filter(
        ({ topic }) => topic === topicOf(command, this.rules, this.state),
      ),
      latestStepId: this.latestStepId,
      realDice,
    });
    if (result.ok) {
      if (result.state !== this.state) this.latestStepId = result.stepId;
      this.state = result.state;
      this.events = result.events;
      this.history.push(...result.history);
    }
    return result;
  }

  do(command: Command, options = {}) {
    const result = this.attempt(command, options);
    if (!result.ok) throw new Error(`Refused: ${result.reason}`);
    return result;
  }

  /** The words with which the command is refused, or null if it is done. */
  refusal(command: Command) {
    const result = this.attempt(command);
    return result.ok ? null : result.reason;
  }

  get fight() {
    return activeFight(this.state)!;
  }

  actor(name: string) {
    const heroes = this.state.party.heroes.map((hero) => heroActor(this, hero));
    const fighters = this.state.fights.flatMap((fight) => actorsIn(this, fight));
    const found = [...heroes, ...fighters].find((actor) => actor.name === name);
    if (!found) throw new Error(`Nobody is called ${name}.`);
    return found;
  }

  id(name: string) {
    return name === PURSE ? PURSE : this.actor(name).id;
  }

  ids(...names: string[]) {
    return names.map((name) => this.id(name));
  }

  hp(name: string) {
    return this.actor(name).vitals.hp;
  }

  conditions(name: string) {
    return this.actor(name).vitals.conditions.map((condition) => condition.name);
  }

  balance(name: string, kind: string, item = '') {
    return balanceOf(this.state.party, this.id(name), kind, item);
  }

  get order() {
    return this.fight.order.map((slot) => slotName(this, this.fight, slot));
  }

  /** "Pim, round 2". */
  get turn() {
    const slot = activeSlot(this.fight);
    return `${slot ? slotName(this, this.fight, slot) : 'Nobody'}, round ${this.fight.round}`;
  }

  get told() {
    return this.events.map(({ text }) => plainText(text));
  }

  get working() {
    return this.events.flatMap(({ working }) => working ?? []);
  }

  get prompts() {
    return this.state.now.prompts.map((each) => `${each.rollerName}: ${each.request.purpose}`);
  }

  get receipts() {
    return rowsOfKind(this.history, 'receipt');
  }

  /** Starts a fight of the heroes, or a planned one, with initiatives by hero or roster line. */
  start(initiatives: Record<string, number>, plannedId?: string) {
    const entrants = Object.entries(initiatives).map(([who, initiative]) => ({
      id: this.state.party.heroes.find(({ name }) => name === who)?.id ?? who,
      initiative,
    }));
    return this.do({ type: 'fight.start', plannedId, entrants });
  }

  add(creature: unknown, initiative: number | null, details = {}) {
    return this.do({ type: 'fight.add', creature, initiative, ...details });
  }

  next(times = 1) {
    for (let press = 0; press < times; press++) this.do({ type: 'fight.next' });
  }

  remove(...names: string[]) {
    return this.do({ type: 'fight.remove', targetIds: this.ids(...names) });
  }

  move(name: string, before: string | null) {
    return this.do({ type: 'fight.move', id: this.id(name), beforeId: before && this.id(before) });
  }

  damage(name: string, amount: number | string, details = {}) {
    const targetIds = this.ids(name);
    return this.do({ type: 'actor.damage', targetIds, amount: String(amount), ...details });
  }

  heal(name: string, amount: number, details = {}) {
    const targetIds = this.ids(name);
    return this.do({ type: 'actor.heal', targetIds, amount: String(amount), ...details });
  }

  set(name: string, changes: object) {
    return this.do({ type: 'actor.set', targetIds: this.ids(name), changes });
  }

  edit(name: string, changes: object) {
    return this.do({ type: 'hero.edit', heroId: this.id(name), changes });
  }

  afflict(name: string, condition: string, details = {}) {
    const targetIds = this.ids(name);
    return this.do({ type: 'condition.add', targetIds, name: condition, ...details });
  }

  /** Answers the oldest prompt. */
  answer(answer: TypedAnswer | 'roll' | 'skip') {
    return this.do({ type: 'prompt.answer', promptId: this.state.now.prompts[0]!.id, answer });
  }
}
