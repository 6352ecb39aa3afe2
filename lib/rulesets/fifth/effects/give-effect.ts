import { addCondition, timingFor } from '@/lib/engine/actor/conditions';
import { requireActors, requireOnTable, type Actor } from '@/lib/engine/actors';
import { say } from '@/lib/engine/events';
import { tell } from '@/lib/engine/play';
import { refuse } from '@/lib/engine/refusal';
import { whoOf } from '@/lib/engine/words';
import type { CommandOf } from '../commands';
import { isIncapacitated } from '../conditions';
import type { FifthPlay } from '../types';
import { immunityTo, isImmune, timingOf } from './apply-effect';
import { concentrationOf, notesOn } from './borne';
import { endConcentration, startConcentration } from './concentration';

/** Returns its key. One more target for the same effect joins the concentration that is under way. */
function concentrateOn(play: FifthPlay, source: Actor | undefined, name: string): string {
  if (!source) refuse('Say who concentrates on it.');
  if (isIncapacitated(source)) refuse(`${source.name} is in no state to concentrate.`);
  const held = concentrationOf(source);
  const underWay = held?.note === name ? notesOn(held).key : undefined;
  if (underWay) return underWay;
  endConcentration(play, source);
  startConcentration(play, source, { name }, { key: play.commandId, endsWithLast: true });
  return play.commandId;
}

export function giveEffect(play: FifthPlay, command: CommandOf<'effect'>): string {
  const { effect, duration, sourceId, magical, secret, overrule } = command;
  const { name, note, harmful, implies } = effect;
  const targets = requireActors(play, command.targetIds);
  const source = sourceId === undefined ? undefined : requireOnTable(play, sourceId);
  const sustainedBy = command.concentration ? concentrateOn(play, source, name) : undefined;

  for (const target of targets) {
    const immunity = !overrule && immunityTo(effect, target);
    if (immunity) {
      tell(play, say`${target} is immune to being ${immunity.toLowerCase()}`);
      continue;
    }
    const { notes, ...timing } =
      duration.kind === 'untilRemoved'
        ? timingOf(play, effect.lasts, source ?? target, target)
        : { ...timingFor(play, duration), notes: {} };
    addCondition(play, target, {
      name,
      note,
      secret,
      overrule,
      sourceId,
      harmful,
      implies: implies?.filter((each) => overrule || !isImmune(target, each)),
      ...timing,
      rules: { effect, ...notes, ...(magical && { magical }), ...(sustainedBy && { sustainedBy }) },
    });
  }
  return `${name} on ${whoOf(targets)}`;
}
