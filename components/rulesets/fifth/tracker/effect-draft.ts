import type { Reading } from '@/components/ledger/prize-draft';
import type { FoldDraft, GivenCondition } from '@/components/rulesets/tracker-panels';
import { typedNumber } from '@/components/ui/typed-number';
import { findActor, type Actor, type Table } from '@/lib/engine/actors';
import type { Command } from '@/lib/engine/commands';
import { capitalised } from '@/lib/engine/words';
import type { FifthCommandInput } from '@/lib/rulesets/fifth/commands';
import { lastsInWords } from '@/lib/rulesets/fifth/describe-effect';
import type { Effect } from '@/lib/rulesets/fifth/effect';
import { immunityTo } from '@/lib/rulesets/fifth/effects/apply-effect';
import { castingFor } from '@/lib/rulesets/fifth/spells/casting';
import { SPELL_RULES, spellNamed } from '@/lib/rulesets/fifth/spells/spell-book';
import { spellMove } from '@/lib/rulesets/fifth/spells/spell-move';
import type { SpellRule } from '@/lib/rulesets/fifth/spells/spell-rule';
import { abilityIn, DC_PROBLEM, dcIn } from './save-draft';

const MOST_AC = 20;
/** A caster of the first levels, for a spell that is given with no source. */
const USUAL_CASTER = { dc: 13, toHit: 5, modifier: 3, level: 1 };

/** It leaves an effect under its own name, and needs no shape to be chosen. */
function isPreset({ effect, transforms }: SpellRule): boolean {
  return effect !== undefined && effect.name === undefined && !transforms;
}

function presetNamed(name: string): SpellRule | undefined {
  const rule = spellNamed(name);
  return rule && isPreset(rule) ? rule : undefined;
}

export const PRESETS = SPELL_RULES.filter(isPreset).map(({ name, effect, lasts }) => {
  const span = effect?.lasts ?? lasts;
  return { name, span: span && lastsInWords(span) };
});

export function isImmuneTo(actor: Actor, name: string): boolean {
  return immunityTo({ name, implies: presetNamed(name)?.effect?.implies }, actor) !== undefined;
}

function effectOf(rule: SpellRule, source: Actor | undefined, dc?: number): Effect | undefined {
  const caster = source
    ? castingFor(source, rule, dc).caster
    : { ...USUAL_CASTER, dc: dc ?? USUAL_CASTER.dc };
  const { move } = spellMove(rule, caster, rule.level, true);
  return move.save?.effect ?? move.effect;
}

function readOwnParts(draft: FoldDraft): Reading<Partial<Effect>> {
  const ac = typedNumber(draft.ac ?? '');
  if (ac !== null && !(Math.abs(ac) <= MOST_AC)) {
    return { problem: `The change to AC must be a whole number from -${MOST_AC} to ${MOST_AC}.` };
  }
  const [ability, dc] = [abilityIn(draft), dcIn(draft)];
  if ((ability || draft.dc) && dc === undefined) return { problem: DC_PROBLEM };
  return {
    value: {
      ...(ac && { ac }),
      ...(draft.attackDie && { attackDie: draft.attackDie }),
      ...(draft.saveDie && { saveDie: draft.saveDie }),
      ...(draft.endsOnDamage && { endsOn: ['damage'] }),
      ...(ability && { eachTurn: { at: 'end', save: { ability, dc }, ends: true } }),
    },
  };
}

/** A spell's own effect, if the name is a spell's, with whatever the GM has added to it. */
export function readEffect(
  table: Table,
  draft: FoldDraft,
  { name, note, ...given }: GivenCondition,
): Reading<Command> | null {
  const rule = presetNamed(name);
  if (!rule && !Object.values(draft).some(Boolean)) return null;
  const own = readOwnParts(draft);
  if (own.problem !== undefined) return { problem: own.problem };
  const source = findActor(table, draft.sourceId ?? '');
  if (draft.concentration && !source) return { problem: 'Choose the source, who concentrates.' };

  const preset = rule && effectOf(rule, source, dcIn(draft));
  const command: FifthCommandInput = {
    type: 'effect',
    ...given,
    effect: { name: capitalised(name), ...preset, ...own.value, ...(note && { note }) },
    sourceId: source?.id,
    concentration: Boolean(source && (draft.concentration || rule?.concentration)),
    magical: rule !== undefined,
  };
  return { value: { type: 'rules', command } };
}
