import * as z from 'zod';
import { creatureSchema, type OwnCreature } from '@/lib/prep/records/creature';
import { nameSchema } from '@/lib/prep/records/fields';
import { acSchema, wholeNumber } from '../inputs';
import { checked } from '../parse-once';
import { Refusal, refuse } from '../refusal';
import type { Rulebook } from '../rule-set';
import { blankBlock, checkCreature } from './own-creature';
import type { Sketch, SketchedAttack } from './contract';

/** A form's number is null while its field is blank. */
type Typed<Shape> = {
  [Key in keyof Shape]: Shape[Key] extends number ? number | null : Shape[Key];
};

export type AttackDraft = Typed<SketchedAttack>;
export type SketchDraft = Typed<Omit<Sketch, 'attacks'>> & { attacks: AttackDraft[] };

/** A creature in its editor. Only one from scratch has a sketch, and only under some rules. */
export interface CreatureDraft extends OwnCreature {
  sketch: SketchDraft | null;
}

const attackSchema = z.object({
  name: z.string().trim().min(1, 'Give each attack a name.').pipe(nameSchema),
  toHit: wholeNumber('To hit', -20, 40),
  dice: z.string().trim().min(1, 'Give each attack its damage, such as 1d6 + 2.'),
  damageType: z.string(),
});

const sketchSchema: z.ZodType<Sketch> = z.object({
  type: z.string().trim().max(60, 'A type can be 60 characters at most.'),
  ac: acSchema,
  hp: wholeNumber('HP', 1, 9999),
  initiative: wholeNumber('Initiative', -99, 99),
  xp: wholeNumber('XP', 0, 1_000_000),
  attacks: z.array(attackSchema).max(20, 'A creature can have 20 attacks at most.'),
});

export function draftOf(rules: Rulebook, creature: OwnCreature): CreatureDraft {
  const { baseId, block } = creature;
  const { sketching } = rules.reskinning;
  if (baseId !== null || !sketching) return { ...creature, sketch: null };
  return { ...creature, sketch: sketching.sketchOf(block ?? blankBlock(rules, 'New')) };
}

function blockOf(
  rules: Rulebook,
  creature: OwnCreature,
  sketch: SketchDraft,
): OwnCreature['block'] {
  const { adopt, sketching } = rules.reskinning;
  const start = creature.block ?? adopt(blankBlock(rules, creature.name), creature);
  const block = sketching?.withSketch(start, checked(sketchSchema, sketch)) ?? start;
  return checked(creatureSchema.shape.block, block);
}

function finishDraft(rules: Rulebook, { sketch, ...fields }: CreatureDraft): OwnCreature {
  if (fields.tweaks.some(({ label }) => label.trim() === '')) {
    refuse('Give each tweak a label: the reason for it in the story.');
  }
  const named = checked(creatureSchema, fields);
  const creature = sketch ? { ...named, block: blockOf(rules, named, sketch) } : named;
  checkCreature(rules, creature);
  return creature;
}

/** The record to save, or why it could not be fought. */
export function tryDraft(
  rules: Rulebook,
  draft: CreatureDraft,
): { creature?: OwnCreature; problem?: string } {
  try {
    return { creature: finishDraft(rules, draft) };
  } catch (fault) {
    if (fault instanceof Refusal) return { problem: fault.message };
    throw fault;
  }
}
