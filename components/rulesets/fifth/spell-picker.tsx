'use client';

import { useState, type ReactElement } from 'react';
import { PickList } from '@/components/ui/pick-list';
import { ordinal } from '@/lib/engine/words';
import { SPELL_RULES } from '@/lib/rulesets/fifth/spells/spell-book';
import type { SpellRule } from '@/lib/rulesets/fifth/spells/spell-rule';

const MOST_MATCHES = 8;

function detailOf({ level, concentration, isReaction }: SpellRule): string {
  const parts = [
    concentration && 'concentration',
    isReaction && 'reaction',
    level === 0 ? 'cantrip' : `${ordinal(level)} level`,
  ];
  return parts.filter(Boolean).join(' · ');
}

/** Their own first, then names that begin with what is typed, then the shortest. */
function matchesFor(text: string, own: readonly SpellRule[]): SpellRule[] {
  const typed = text.trim().toLowerCase();
  if (typed === '') return own.toSorted((a, b) => b.level - a.level);
  const namesOf = ({ name, aliases = [] }: SpellRule): string[] =>
    [name, ...aliases].map((each) => each.toLowerCase());
  const rank = (rule: SpellRule): number => {
    if (namesOf(rule).includes(typed)) return 0;
    const begins = namesOf(rule).some((name) => name.startsWith(typed));
    return (begins ? 1 : 3) + (own.includes(rule) ? 0 : 1);
  };
  return SPELL_RULES.filter((rule) => namesOf(rule).some((name) => name.includes(typed))).sort(
    (a, b) => rank(a) - rank(b) || a.name.length - b.name.length,
  );
}

interface SpellPickerProps {
  /** Offered before anything is typed. */
  own: readonly SpellRule[];
  autoFocus?: boolean;
  onPick: (rule: SpellRule) => void;
}

export function SpellPicker({ own, autoFocus, onPick }: SpellPickerProps): ReactElement {
  const [text, setText] = useState('');
  const items = matchesFor(text, own)
    .slice(0, MOST_MATCHES)
    .map((rule) => ({ key: rule.name, name: rule.name, detail: detailOf(rule), rule }));
  return (
    <PickList
      autoFocus={autoFocus}
      label="Spell"
      placeholder="Any spell: bless, hold person, sleep"
      text={text}
      items={items}
      none="The SRD has no spell of that name. Use Damage or Condition for it, or save it as an action."
      onType={setText}
      onPick={({ rule }) => {
        setText('');
        onPick(rule);
      }}
    />
  );
}
