import { requireActor, requireActors } from '@/lib/engine/actors';
import { say } from '@/lib/engine/events';
import { requireFight, tell } from '@/lib/engine/play';
import { refuse } from '@/lib/engine/refusal';
import { activeFight, type TableState } from '@/lib/engine/state/table-state';
import { whoOf } from '@/lib/engine/words';
import { acWords } from '../creature-figures';
import type { RulesPart, WhiteboxPlay } from '../types';
import { attack, isWasted, resumeDamage, resumeHit } from './attack';
import type { CombatCommand } from './commands';
import { isFalling } from './fighters';
import { enter, slots, startRound, typeInitiative } from './initiative';
import { mobAttack } from './mob-attack';
import { checkMorale, offerMorale, rollReaction, waiveMorale } from './morale';
import { note, notesOf } from './notes';
import { askForSaves, checkTarget, resumeSave } from './saves';
import { fellTheSlain, harm, settleDeaths } from './wounds';

type CombatRules = RulesPart<
  | 'checkDice'
  | 'checkTarget'
  | 'tune'
  | 'enter'
  | 'slots'
  | 'roundStarts'
  | 'beforeLeaving'
  | 'harm'
  | 'stopsHealing'
  | 'isImmune'
  | 'resume'
  | 'isMoot'
>;

export const combatRules: CombatRules = {
  checkDice: () => 'd20',
  checkTarget,

  // Nothing is frozen. The terms wait for the first round, when both sides are there.
  tune: (play, terms) => note(requireFight(play), { terms }),
  enter,
  slots,
  roundStarts: startRound,
  beforeLeaving: fellTheSlain,
  harm,
  stopsHealing: (actor) => (isFalling(actor) ? 'a mortal wound' : undefined),
  isImmune: () => false,
  resume(play, task, roll) {
    if (task.step === 'save') resumeSave(play, task.actorId, task.needs, roll);
    else if (task.step === 'hit') resumeHit(play, task.blow, roll);
    else resumeDamage(play, task.blow, task.isCritical, roll);
  },
  isMoot: (play, task) => task.step !== 'save' && isWasted(play, task.blow),
};

/** For whoever casts, moves or waits instead of striking. Given again, it is taken back. */
function pass(play: WhiteboxPlay, actorIds: string[]): string {
  const fight = requireFight(play);
  const who = whoOf(requireActors(play, actorIds), 'of them');
  const { actedIds } = notesOf(fight);
  const others = actedIds.filter((id) => !actorIds.includes(id));
  const isTakenBack = actorIds.every((id) => actedIds.includes(id));
  note(fight, { actedIds: isTakenBack ? others : [...others, ...actorIds] });
  tell(play, say`${isTakenBack ? 'Yet to act' : 'Done for the round'}: ${who}`, { quiet: true });
  return `marking ${who}`;
}

export function runCombat(play: WhiteboxPlay, command: CombatCommand): string {
  switch (command.type) {
    case 'combat.attack':
      return attack(play, command);
    case 'combat.mobAttack':
      return mobAttack(play, command);
    case 'combat.pass':
      return pass(play, command.actorIds);
    case 'combat.save':
      return askForSaves(play, command.actorIds, command.modifier);
    case 'combat.initiative':
      return typeInitiative(play, command);
    case 'combat.morale':
      return checkMorale(play, command.side, command.roll);
    case 'combat.waiveMorale':
      return waiveMorale(play, command.side);
    case 'combat.reaction':
      return rollReaction(play, command.roll);
  }
}

/** The engine's own line knows only ascending AC, which may not be the number that was typed. */
function tellBothScales(play: WhiteboxPlay, before: TableState): void {
  const [fight, earlier] = [activeFight(play.state), activeFight(before)];
  if (!fight || fight.id !== earlier?.id) return;
  for (const { id, acByHand } of fight.combatants) {
    if (acByHand === null) continue;
    const was = earlier.combatants.find((each) => each.id === id);
    if (!was || was.acByHand === acByHand) continue;
    tell(play, say`${requireActor(play, id)} now has AC ${acWords(acByHand)}`);
  }
}

export function settleCombat(play: WhiteboxPlay, before: TableState): void {
  if (activeFight(play.state)?.combatants.some(({ initiative }) => initiative !== null)) {
    refuse('Nobody has an initiative of their own here. Type their side’s d6 instead.');
  }
  tellBothScales(play, before);
  settleDeaths(play);
  offerMorale(play);
}
