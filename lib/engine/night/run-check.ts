import * as z from 'zod';
import { checkOfTrap } from '@/lib/places/trap-check';
import { stepAfter, STEPS, stepsOf } from '@/lib/prep/check-chain';
import { findRecord } from '@/lib/prep/records';
import type { Check } from '@/lib/prep/records/check';
import { idSchema } from '@/lib/prep/records/fields';
import { MAX_COMBATANTS } from '@/lib/prep/roster-count';
import { harmFrom, rollDamage, type RolledDamage } from '../actor/amounts';
import { addCondition } from '../actor/conditions';
import { requireOnTable } from '../actors';
import { defineCommand } from '../command';
import { say } from '../events';
import { hpSchema, totalSchema } from '../inputs';
import { findTrap, springIfSet } from '../places/trap-commands';
import { tell, type Play } from '../play';
import { refuse } from '../refusal';
import { shiftFavour } from '../story/favour';
import { judge, type Outcome } from './run-check-judge';
import { lastingOf } from './run-check-lasting';
import { circumstancesSchema, modifiersOf } from './run-check-modifiers';
import { addPenalty, favourShift, withInformation } from './run-check-social';

function damageOf(play: Play, check: Check, typed: number | undefined): RolledDamage {
  const rolled = rollDamage(play, check.damage);
  if (typed === undefined) return rolled;
  const type = rolled.parts[0]?.type ?? null;
  return { parts: [{ amount: typed, type }], total: typed, working: ['typed in'] };
}

function applyConsequence(play: Play, check: Check, outcomes: Outcome[], typed?: number): void {
  const harmed = outcomes.filter(({ passed }) => !passed || check.halfOnSuccess);
  if (check.damage !== '' && harmed.length > 0) {
    const damage = damageOf(play, check, typed);
    for (const { roller, passed } of harmed) {
      play.rules.harm(play, roller, harmFrom(damage, passed, false));
    }
  }

  const failed = outcomes.filter(({ passed }) => !passed);
  if (check.condition !== '') {
    for (const { roller } of failed) {
      addCondition(play, roller, {
        name: check.condition,
        note: check.ends,
        ...lastingOf(play, check.ends),
      });
    }
  }
  if (check.failure !== '' && failed.length > 0) tell(play, say`${check.failure}`);
}

/** Words alone deal no damage and give no condition, so nothing here can compel a hero. */
function applySocialConsequence(play: Play, check: Check, outcomes: Outcome[]): void {
  const failed = outcomes.filter(({ passed }) => !passed);
  const isAgainstHero = check.social?.against === 'hero';
  const isFailure = isAgainstHero ? failed.length > 0 : failed.length === outcomes.length;
  if (isFailure && check.failure !== '') tell(play, say`${check.failure}`);
  if (isAgainstHero) for (const { roller } of failed) addPenalty(play, roller, check);
}

/** The first roll of the chain says whether the thing was done. A save after it is only an escape. */
function applyResult(play: Play, check: Check, outcomes: Outcome[]): void {
  const anyonePassed = outcomes.some(({ passed }) => passed);
  if (anyonePassed && check.success !== '') tell(play, say`${check.success}`);
  if (check.social?.npcId) shiftFavour(play, check.social.npcId, favourShift(check, anyonePassed));
}

export const runCheck = defineCommand({
  schema: z.object({
    type: z.literal('check.run'),
    /** A check's id, or a trap's. */
    checkId: idSchema,
    step: z.enum(STEPS),
    /** A null total is rolled by the app. That of a chance is the face of the d6. */
    rollers: z
      .array(z.object({ id: idSchema, total: totalSchema.nullable().default(null) }))
      .min(1, 'Choose who rolls.')
      .max(MAX_COMBATANTS),
    /** The damage, if the GM rolled it at the table. */
    damage: hpSchema.optional(),
    circumstances: circumstancesSchema.prefault({}),
  }),
  run(play, { checkId, step, rollers, damage, circumstances }) {
    const trap = findTrap(play, checkId);
    const written = trap ? checkOfTrap(trap) : findRecord(play.prep, 'check', checkId);
    if (!written) refuse('That check is no longer in the prep.');
    const npc = findRecord(play.prep, 'npc', written.social?.npcId ?? '');
    const check = withInformation(written, npc);
    if (new Set(rollers.map(({ id }) => id)).size < rollers.length) refuse('Each may roll once.');
    const modifiers = modifiersOf(check, step, circumstances, play.settings.hurryPenalty);
    const outcomes = rollers.map(({ id, total }) =>
      judge(play, { check, step, modifiers }, requireOnTable(play, id), total),
    );
    if (step === stepsOf(check)[0]) applyResult(play, check, outcomes);
    // Failing a roll with another behind it only leads on to that one.
    const isLastRoll = stepAfter(check, step) === undefined;
    const failed = outcomes.filter(({ passed }) => !passed);
    const isSetOff = step === 'save' || (failed.length > 0 && (isLastRoll || step === 'springs'));
    // Whoever it did not spring on takes not even half.
    const exposed = step === 'springs' ? failed : outcomes;
    if (isLastRoll && check.social) applySocialConsequence(play, check, outcomes);
    else if (isLastRoll) applyConsequence(play, check, exposed, damage);
    if (trap && isSetOff) springIfSet(play, trap);
    return `the roll for ${check.name}`;
  },
});
