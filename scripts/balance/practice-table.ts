import type { DiceSource } from '@/lib/dice';
import type { Table } from '@/lib/engine/actors';
import { commandSchema, isRestore, isRetrace, type Command } from '@/lib/engine/commands';
import { run } from '@/lib/engine/run';
import { EMPTY_TABLE } from '@/lib/engine/state/table-state';
import { settingsSchema } from '@/lib/prep/campaign';
import type { PlannedFight } from '@/lib/prep/records/planned-fight';
import { ourCreature } from '@/lib/rulesets/oddwater/bestiary';
import { oddwater } from '@/lib/rulesets/oddwater/rules';

const SETTINGS = settingsSchema.parse({ heroRolls: 'app' });

/** A campaign in memory, with one fight prepared, where the app rolls for everyone. */
export class PracticeTable implements Table {
  state = EMPTY_TABLE;
  readonly rules = oddwater;
  private commands = 0;
  private readonly kept: unknown[] = [];

  constructor(
    private readonly planned: PlannedFight,
    readonly dice: DiceSource,
  ) {}

  readonly frozen = (hash: string): unknown => this.kept[Number(hash)];

  /** A refusal is a fault in the script or the content, so it must never pass for a lost turn. */
  do(input: Command): void {
    const command = commandSchema.parse(input);
    if (isRetrace(command) || isRestore(command))
      throw new Error('A practice fight takes nothing back.');
    this.commands += 1;
    const result = run(this.state, command, {
      commandId: `command${this.commands}`,
      time: this.commands,
      dice: this.dice,
      rules: this.rules,
      settings: SETTINGS,
      prep: new Map([[this.planned.id, this.planned]]),
      creature: ourCreature,
      freeze: (value) => String(this.kept.push(value) - 1),
      frozen: this.frozen,
      recalled: [],
      latestStepId: null,
      realDice: false,
    });
    if (!result.ok) throw new Error(`${this.planned.name}: ${result.reason}`);
    this.state = result.state;
  }
}
