import { commandSchema } from '@/lib/engine/commands';
import type { RuleSet } from '@/lib/engine/rule-set';
import type { Totals } from '../totals';

function typesIn(schema): string[] {
  if (schema.options) return schema.options.flatMap(typesIn);
  const { type } = schema.shape;
  return type.options ?? [...type.values];
}

/** Counts what was tried. The commands are listed from their schemas, so a new one shows up. */
export class Tally {
  readonly totals: Totals = { games: 0, steps: 0, moves: {}, commands: {} };

  constructor(ruleSets: readonly RuleSet[]) {
    const own = ruleSets.flatMap((rules) =>
      typesIn(rules.schemaOf('command')).map((type) => `${rules.id}: ${type}`),
    );
    for (const name of [...typesIn(commandSchema).filter((type) => type !== 'rules'), ...own]) {
      this.totals.commands[name] = { done: 0, refused: 0 };
    }
  }

  command(rules: RuleSet, { type, command }, isDone: boolean) {
    const name = type === 'rules' ? `${rules.id}: ${command.type}` : type;
    this.totals.commands[name][isDone ? 'done' : 'refused'] += 1;
  }

  move(name: string) {
    this.totals.steps += 1;
    this.totals.moves[name] = (this.totals.moves[name] ?? 0) + 1;
  }
}
