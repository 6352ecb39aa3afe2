import { creatureSchema, type OwnCreature } from '@/lib/prep/records/creature';
import { checked } from '../parse-once';
import { Refusal, refuse } from '../refusal';
import type { Rulebook } from '../rule-set';
import { blankBlock, checkCreature } from './own-creature';

/** Under rules that edit no stat block in place, one from scratch is typed into a form. */
export function hasBlockForm({ reskinning }: Rulebook, { baseId }: OwnCreature): boolean {
  return baseId === null && !reskinning.editing;
}

/** A creature as its editor opens on it. */
export function draftOf(rules: Rulebook, creature: OwnCreature): OwnCreature {
  if (!hasBlockForm(rules, creature) || creature.block) return creature;
  return { ...creature, block: checked(creatureSchema.shape.block, blankBlock(rules, 'Unnamed')) };
}

function blockOf(rules: Rulebook, creature: OwnCreature): OwnCreature['block'] {
  const { adopt, retell } = rules.reskinning;
  const typed = rules.check('creature', creature.block);
  return checked(creatureSchema.shape.block, adopt(retell(typed, creature), creature));
}

function finishDraft(rules: Rulebook, draft: OwnCreature): OwnCreature {
  if (draft.tweaks.some(({ label }) => label.trim() === '')) {
    refuse('Give each tweak a label: the reason for it in the story.');
  }
  const named = checked(creatureSchema, draft);
  const creature = hasBlockForm(rules, named) ? { ...named, block: blockOf(rules, named) } : named;
  checkCreature(rules, creature);
  return creature;
}

/** The record to save, or why it could not be fought. */
export function tryDraft(
  rules: Rulebook,
  draft: OwnCreature,
): { creature?: OwnCreature; problem?: string } {
  try {
    return { creature: finishDraft(rules, draft) };
  } catch (fault) {
    if (fault instanceof Refusal) return { problem: fault.message };
    throw fault;
  }
}
