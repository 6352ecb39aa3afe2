import type { OwnCreature, Tweak } from '@/lib/prep/records/creature';
import { Refusal, refuse } from '../refusal';
import type { Rulebook } from '../rule-set';
import { sameName } from '../words';
import type { Bases, Naming, Tweakable } from './contract';

/** A tweak, with the figure as it was and as it became. */
export interface AppliedTweak {
  label: string;
  name: string;
  /** Blank when the tweak only adds something. */
  from: string;
  to: string;
  /** What the figure is, where an edit to the stat block has changed it since. */
  now?: string;
}

export interface BuiltCreature {
  block: unknown;
  tweaks: AppliedTweak[];
  /** How it stood before its changes. */
  bases: Bases<unknown>;
}

type Tweaked = Omit<BuiltCreature, 'bases'>;

/** The plainest block of these rules, for a creature from scratch to start as. */
export function blankBlock(rules: Rulebook, name: string): unknown {
  return rules.improvise({ name, hp: 10, ac: 10, xp: 0 });
}

function tweakableFor(rules: Rulebook, { figure }: Tweak): Tweakable<unknown> {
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

function tweaked(rules: Rulebook, start: unknown, tweaks: readonly Tweak[]): Tweaked {
  const built: Tweaked = { block: start, tweaks: [] };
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

export function hasChanges({ changes }: OwnCreature): boolean {
  return Object.keys(changes).length > 0;
}

function changed(rules: Rulebook, creature: OwnCreature, bases: Bases<unknown>): unknown {
  if (!hasChanges(creature)) return bases.block;
  const { editing } = rules.reskinning;
  if (!editing) refuse('Under these rules a creature is changed by tweaks alone.');
  return editing.apply(bases, creature.changes);
}

/** One from scratch is a block of its own, or else changes to a blank one. */
function ownBlock(rules: Rulebook, creature: OwnCreature): unknown {
  return creature.block ?? (hasChanges(creature) ? blankBlock(rules, creature.name) : undefined);
}

/** `base` is the library's block for its `baseId`. Undefined when that is wanted and is not there. */
export function buildCreature(
  rules: Rulebook,
  creature: OwnCreature,
  base: unknown,
): BuiltCreature | undefined {
  const source = creature.baseId === null ? ownBlock(rules, creature) : base;
  if (!source) return undefined;
  const { retell, withoutFiction, adopt } = rules.reskinning;
  const retold = retell(source, creature);
  // A reskin has a fiction of its own, so its base's is wrong even while that is blank.
  const plain = creature.baseId === null ? retold : withoutFiction(retold);
  const { block, tweaks } = tweaked(rules, adopt(plain, creature), creature.tweaks);
  const bases = { block, original: source };
  const edited = changed(rules, creature, bases);
  const readings = creature.tweaks.map((tweak) => tweakableFor(rules, tweak).read);
  const updated = tweaks.map((tweak, place) => {
    const now = readings[place]?.(edited);
    return now === readings[place]?.(block) ? tweak : { ...tweak, now };
  });
  return { block: edited, tweaks: updated, bases };
}

/** Has what the GM wrote in a stat block follow the creature's name, which was once `from`. */
export function followingName<Own extends OwnCreature>(
  rules: Rulebook,
  creature: Own,
  from: Naming,
): Own {
  const { editing } = rules.reskinning;
  if (!editing || from.name === '' || creature.name.trim() === '') return creature;
  return { ...creature, changes: editing.rename(creature.changes, from, creature) };
}

/** Refuses a creature that could not be built. It needs no library. */
export function checkCreature(rules: Rulebook, creature: OwnCreature): void {
  if (creature.baseId === null) {
    const block = ownBlock(rules, creature);
    if (!block) refuse('A creature needs one to reskin, or a stat block of its own.');
    refusedAs('Its stat block', () => rules.check('creature', block));
  }
  const blank = blankBlock(rules, creature.name);
  tweaked(rules, blank, creature.tweaks);
  changed(rules, creature, { block: blank, original: blank });
}

/**
 * A roster's name for a creature is the light form of a reskin: only the text changes. The name
 * of one of the `npcs` is known to be a proper name.
 */
export function calledBy(
  rules: Rulebook,
  block: unknown,
  name: string,
  npcs: readonly { name: string }[],
): unknown {
  if (name === '' || sameName(name, rules.describeCreature(block).name)) return block;
  const isProperName = npcs.some((npc) => sameName(npc.name, name));
  return rules.reskinning.retell(block, { name, isProperName });
}
