import table from '@/content/fifth/spells.json';
import type { SpellRule } from './spell-rule';

/** A test checks the table against its schema, so that no page has to. */
export const SPELL_RULES = table as SpellRule[];

function keyOf(name: string): string {
  return name.toLowerCase().replace(/[^a-z]/g, '');
}

const BY_NAME = new Map(
  SPELL_RULES.flatMap((rule) =>
    [rule.name, ...(rule.aliases ?? [])].map((name) => [keyOf(name), rule] as const),
  ),
);

export function spellNamed(name: string): SpellRule | undefined {
  return BY_NAME.get(keyOf(name));
}
