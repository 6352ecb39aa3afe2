import type { OwnCreature, Tweak } from '@/lib/prep/records/creature';
import { Refusal, refuse } from '../refusal';
import type { RuleSet } from '../rule-set';
import { sameName } from '../words';
import type { Tweakable } from './contract';

/** A tweak, with the figure as it was and as it became. */
export interface AppliedTweak {
  label: string;
  name: string;
  /** Blank when the tweak only adds something. */
  from: string;
  to: string;
}

export interface BuiltCreature {
  block: unknown;
  tweaks: AppliedTweak[];
}

/** The plainest block of these rules, for a creature from scratch to start as. */
export function blankBlock(rules: RuleSet, name: string): unknown {
  return rules.improvise({ name, hp: 10, ac: 10, xp: 0 });
}

function tweakableFor(rules: RuleSet, { figure }: Tweak): Tweakable<unknown> {
  const { tweakable } = rules.reskinning;
  const known = tweakable.map((each) => each.figure).join(', ');
  return (
    tweakable.find((each) => each.figure === figure) ??
    refuse(`"${figure}" cannot be tweaked. These can: ${known}.`)
  );
}

function refusedAs<Result>(subject: string, attempt: () => Result): Result {
  try {
    return attempt();
  } catch (fault) {
    if (fault instanceof Refusal) refuse(`${subject}: ${fault.message}`);
    throw fault;
  }
}

function tweaked(rules: RuleSet, start: unknown, tweaks: readonly Tweak[]): BuiltCreature {
  const built: BuiltCreature = { block: start, tweaks: [] };
  for (const tweak of tweaks) {
    refusedAs(tweak.label, () => {
      const { name, read, apply } = tweakableFor(rules, tweak);
      const from = read(built.block);
      built.block = apply(built.block, tweak);
      built.tweaks.push({ label: tweak.label, name, from, to: read(built.block) || tweak.value });
    });
  }
  return built;
}

/** `base` is the library's block for its `baseId`. Undefined when that is wanted and is not there. */
export function buildCreature(
  rules: RuleSet,
  creature: OwnCreature,
  base: unknown,
): BuiltCreature | undefined {
  const source = creature.baseId === null ? creature.block : base;
  if (!source) return undefined;
  const { retell, withoutFiction, adopt } = rules.reskinning;
  const retold = retell(source, creature);
  // A reskin has a fiction of its own, so its base's is wrong even while that is blank.
  const block = creature.baseId === null ? retold : withoutFiction(retold);
  return tweaked(rules, adopt(block, creature), creature.tweaks);
}

/** Refuses a creature that could not be built. It needs no library. */
export function checkCreature(rules: RuleSet, creature: OwnCreature): void {
  if (creature.baseId === null) {
    if (!creature.block) refuse('A creature needs one to reskin, or a stat block of its own.');
    refusedAs('Its stat block', () => rules.check('creature', creature.block));
  }
  tweaked(rules, blankBlock(rules, creature.name), creature.tweaks);
}

/**
 * A roster's name for a creature is the light form of a reskin: only the text changes. The name
 * of one of the `npcs` is known to be a proper name.
 */
export function calledBy(
  rules: RuleSet,
  block: unknown,
  name: string,
  npcs: readonly { name: string }[],
): unknown {
  if (name === '' || sameName(name, rules.describeCreature(block).name)) return block;
  const isProperName = npcs.some((npc) => sameName(npc.name, name));
  return rules.reskinning.retell(block, { name, isProperName });
}
