import type { StatBlock } from '@/lib/engine/printed';
import type { Field } from '../notes';
import { splitOutsideBrackets } from '../unwrap';
import type { Fields } from './labels';

const CONDITION =
  /^(?:blinded|charmed|deafened|exhaust(?:ion|ed)|frightened|grappled|incapacitated|invisible|paraly[sz]ed|petrified|poisoned|prone|restrained|stunned|unconscious)\b/;
const OF_A_WEAPON = /^(?:and )?(?:non-?magical )?(?:bludgeoning|piercing|slashing)\b/;
const QUALIFIED = /\b(?:from|that|while|non-?magical|except)\b/;

/** "cold, bludgeoning and piercing from nonmagical attacks" is two clauses. */
function clausesOf(field: Field | undefined): string[] {
  const text = field?.value.slice(0, 1000).toLowerCase().replace(/\.$/, '') ?? '';
  if (/^(?:[-–—⏤]*|none|n\/a)$/.test(text)) return [];
  return splitOutsideBrackets(text, /;/g).flatMap((group) => {
    const items = splitOutsideBrackets(group, /,/g);
    const qualified = items.findIndex((item) => QUALIFIED.test(item));
    let from = qualified < 0 ? items.length : qualified;
    while (qualified >= 0 && OF_A_WEAPON.test(items[from - 1] ?? '')) from -= 1;
    return [
      ...items.slice(0, from).flatMap((item) => item.split(/ and (?=\w+$)/)),
      items.slice(from).join(', '),
    ]
      .map((clause) => clause.replace(/^and /, ''))
      .filter(Boolean);
  });
}

export function readDefences(
  fields: Fields,
): Pick<StatBlock, 'vulnerable' | 'resistant' | 'immune' | 'conditionImmunities'> {
  // The 2024 layout lists damage and conditions under one label.
  const immunities = clausesOf(fields.immune);
  return {
    vulnerable: clausesOf(fields.vulnerable),
    resistant: clausesOf(fields.resistant),
    immune: immunities.filter((clause) => !CONDITION.test(clause)),
    conditionImmunities: [
      ...immunities.filter((clause) => CONDITION.test(clause)),
      ...clausesOf(fields.conditions),
    ],
  };
}
