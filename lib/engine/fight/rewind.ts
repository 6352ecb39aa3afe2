import { current } from 'immer';
import { isSame } from '@/lib/prep/change';
import { requireFight, type Play } from '../play';
import { creaturesIn, type Fight, type Rewind } from '../state/fight';
import type { Prompt } from '../state/prompt';
import { activeFight, type TableState } from '../state/table-state';

/**
 * A reaction amends a deed that has been applied already. The rule set marks the commands that make
 * up the deed, and this keeps the earlier copy of whoever they change, found by comparing states.
 * The rule set can then put everyone back and play the deed again, with the rolls that it kept.
 */

type Touched = Rewind['touched'][number];

export function beginDeed(play: Play, account: Rewind['rules']): void {
  const fight = activeFight(play.state);
  if (!fight) return;
  const { publicEvent } = current(fight);
  const { prompts } = current(play.state.now);
  fight.rewind = { touched: [], lineUp: null, publicEvent, prompts, rules: account };
  continueDeed(play);
}

export function continueDeed(play: Play): void {
  play.output.isPartOfDeed = true;
}

/** A hero's standing is "defeated" here once they have fallen. */
function everyoneAt(state: TableState, fight: Fight): Touched[] {
  const heroes = state.party.heroes.map(({ id, vitals, fallen }): Touched => {
    return { id, vitals, standing: fallen ? 'defeated' : 'fighting' };
  });
  const creatures = creaturesIn(fight).map(({ id, vitals, standing }) => ({
    id,
    vitals,
    standing,
  }));
  return [...heroes, ...creatures];
}

function isWaiting({ now }: TableState, { id }: Prompt): boolean {
  return now.prompts.some((prompt) => prompt.id === id);
}

/** Puts everyone back as they were before the deed. Its account stays. */
export function rewindDeed(play: Play): void {
  const fight = requireFight(play);
  if (!fight.rewind) return;
  const { touched, lineUp, publicEvent, prompts } = structuredClone(current(fight.rewind));
  Object.assign(fight, lineUp, { publicEvent });
  play.state.now.prompts.unshift(...prompts.filter((prompt) => !isWaiting(play.state, prompt)));
  for (const { id, vitals, standing } of touched) {
    const hero = play.state.party.heroes.find((each) => each.id === id);
    if (hero) Object.assign(hero, { vitals, fallen: standing === 'defeated' });
    const creature = creaturesIn(fight).find((each) => each.id === id);
    if (creature) Object.assign(creature, { vitals, standing });
  }
  continueDeed(play);
}

function withoutRewind(fight: Fight): Fight {
  const plain = { ...fight };
  delete plain.rewind;
  return plain;
}

function sidesIn({ combatants }: Fight): string {
  return combatants.map(({ id, side }) => `${id} ${side}`).join();
}

function changedBetween(before: Touched[], after: Touched[]): Touched[] {
  const now = new Map(after.map((each) => [each.id, each]));
  return before.filter(({ id, vitals, standing }) => {
    const later = now.get(id);
    return (
      later?.standing !== standing || (later.vitals !== vitals && !isSame(later.vitals, vitals))
    );
  });
}

/** Rewinding would wipe out whatever else has happened to those it restores, so it lapses then. */
function isStale({ touched, lineUp }: Rewind, was: Fight, is: Fight, changed: Touched[]): boolean {
  if (was.turn !== is.turn || was.round !== is.round || sidesIn(was) !== sidesIn(is)) return true;
  if (lineUp && was !== is) return true;
  return changed.some(({ id }) => touched.some((each) => each.id === id));
}

/** What was told or answered apart from the deed is not taken back with it. */
function keptUp(rewind: Rewind, before: TableState, after: TableState): Rewind {
  const [told = null, tells = null] = [before, after].map((at) => activeFight(at)?.publicEvent);
  const prompts = rewind.prompts.filter(
    (prompt) => isWaiting(after, prompt) || !isWaiting(before, prompt),
  );
  if (told === tells && prompts.length === rewind.prompts.length) return rewind;
  return { ...rewind, publicEvent: told === tells ? rewind.publicEvent : tells, prompts };
}

function rewindAfter(before: TableState, after: TableState, isPart: boolean): Rewind | undefined {
  const [was, is] = [activeFight(before), activeFight(after)];
  const rewind = is?.rewind;
  if (!rewind || was?.id !== is.id) return undefined;
  const changed = changedBetween(everyoneAt(before, was), everyoneAt(after, is));
  if (!isPart) return isStale(rewind, was, is, changed) ? undefined : keptUp(rewind, before, after);

  const fresh = changed.filter(({ id }) => !rewind.touched.some((each) => each.id === id));
  const lineUp = rewind.lineUp ?? (sidesIn(was) === sidesIn(is) ? null : withoutRewind(was));
  return { ...rewind, touched: [...rewind.touched, ...fresh], lineUp };
}

/** Follows every command. `isPart` is whether the rule set marked it as part of the deed. */
export function trackDeed(before: TableState, after: TableState, isPart: boolean): TableState {
  const fight = activeFight(after);
  const rewind = rewindAfter(before, after, isPart);
  if (!fight || fight.rewind === rewind) return after;
  const tracked = rewind ? { ...fight, rewind } : withoutRewind(fight);
  return { ...after, fights: after.fights.map((each) => (each === fight ? tracked : each)) };
}
