import type { Action, DamagePart, Move } from '../creature';
import { LONGEST_NAME, LONGEST_NOTE, type Effect } from '../effect';
import { isCondition } from '../reader/effects/read-states';

/** What to do to each part of its kind, wherever in an entry it is. Any may be left out. */
export interface PartChanges {
  text?(text: string): string;
  /** Short words that were taken from the prose: labels, notes and the names of other entries. */
  words?(words: string): string;
  toHit?(bonus: number): number;
  dc?(dc: number): number;
  damage?(part: DamagePart): DamagePart;
}

type Changes = Required<PartChanges>;

const same = <Value>(value: Value): Value => value;

/** Changes an entry's prose and all that was read from it together, so that the two agree. */
export function withEveryPart(action: Action, given: PartChanges): Action {
  const changes = { text: same, words: same, toHit: same, dc: same, damage: same, ...given };
  const { options, routines, spellcasting } = action;
  return {
    ...action,
    ...changedMove(action, changes),
    ...(options && { options: options.map((option) => changedMove(option, changes)) }),
    ...(routines && {
      routines: routines.map(({ attacks }) => ({
        attacks: attacks.map((each) => ({ ...each, action: changes.words(each.action) })),
      })),
    }),
    ...(spellcasting && {
      spellcasting: withToHit(withDc(spellcasting, changes), changes),
    }),
  };
}

function withToHit<Part extends { toHit?: number }>(part: Part, { toHit }: Changes): Part {
  return part.toHit === undefined ? part : { ...part, toHit: toHit(part.toHit) };
}

function withDc<Part extends { dc?: number }>(part: Part, { dc }: Changes): Part {
  return part.dc === undefined ? part : { ...part, dc: dc(part.dc) };
}

function withDamage<Part extends { damage?: DamagePart[] }>(part: Part, changes: Changes): Part {
  return part.damage ? { ...part, damage: part.damage.map(changes.damage) } : part;
}

function withWhen<Part extends { when?: string }>(part: Part, { words }: Changes): Part {
  return part.when ? { ...part, when: words(part.when) } : part;
}

function withEffect<Part extends { effect?: Effect }>(part: Part, changes: Changes): Part {
  return part.effect ? { ...part, effect: changedEffect(part.effect, changes) } : part;
}

function changedMove(move: Move, changes: Changes): Move {
  const { choices, atZero } = move;
  const save = move.save && withWhen(withDc(move.save, changes), changes);
  return {
    ...withEffect(withDamage(withToHit(move, changes), changes), changes),
    name: changes.words(move.name),
    text: changes.text(move.text),
    ...(save && { save: withEffect(withDamage(save, changes), changes) }),
    ...(atZero && { atZero: { ...atZero, text: changes.text(atZero.text) } }),
    ...(choices && {
      choices: choices.map((choice) => ({
        ...withDamage(choice, changes),
        label: changes.words(choice.label),
      })),
    }),
  };
}

function changedEffect(effect: Effect, changes: Changes): Effect {
  const { note, eachTurn, saveOnDamage, ongoing } = effect;
  return {
    ...withWhen(effect, changes),
    // One that is no condition is named after its entry.
    ...(!isCondition(effect.name) && { name: changes.words(effect.name).slice(0, LONGEST_NAME) }),
    ...(note && { note: changes.words(note).slice(0, LONGEST_NOTE) }),
    ...(eachTurn?.save && {
      eachTurn: { ...withDamage(eachTurn, changes), save: withDc(eachTurn.save, changes) },
    }),
    ...(saveOnDamage && { saveOnDamage: withDc(saveOnDamage, changes) }),
    ...(ongoing && { ongoing: withDamage(ongoing, changes) }),
  };
}
