import type { Actor } from '@/lib/engine/actors';
import { capitalised } from '@/lib/engine/words';
import { whyCannotAct } from '../conditions';
import { counterOf, REACTION } from '../counters';
import { DAMAGE_TYPES, type Action, type Move } from '../creature';
import { WARDED_CONDITIONS, type Hazard } from '../guard';
import { spellNamed } from '../spells/spell-book';
import type { SpellRule } from '../spells/spell-rule';
import { actionsOf, defencesOf, statsOf, traitsOf } from '../stats';
import { titleOf } from './guarding';
import { hazardsOf } from './hazards';

/** What the rules cannot apply of a target's defences, and so put before the GM. */

export interface Reminder {
  title: string;
  text: string;
  /** The entry that it comes from, unless it is a line of the stat block's head. */
  entry?: Action;
  owners: Actor[];
}

const DEFENCE_NAMES = { immune: 'immunity', resistant: 'resistance', vulnerable: 'vulnerability' };

function meets(these: readonly Hazard[] | undefined, those: readonly Hazard[]): boolean {
  return these?.some((hazard) => those.includes(hazard)) ?? false;
}

/** Traits, and the reactions that could be taken just now. */
export function entriesWatching(target: Actor, hazards: readonly Hazard[]): Action[] {
  const mayReact = !whyCannotAct(target) && counterOf(target, REACTION)?.left !== 0;
  const reactions = mayReact ? actionsOf(statsOf(target), 'reactions') : [];
  return [...traitsOf(target), ...reactions].filter(({ guard }) => meets(guard?.watches, hazards));
}

/** Such as the archmage's resistance to "damage from spells". */
function unreadDefences(target: Actor, hazards: readonly Hazard[]): Omit<Reminder, 'owners'>[] {
  const defences = defencesOf(statsOf(target));
  function mayApply(text: string): boolean {
    const types = DAMAGE_TYPES.filter((type) => text.includes(type));
    if (/\bspells\b/.test(text) && !hazards.includes('spell')) return false;
    return types.length > 0 ? meets(types, hazards) : hazards.includes('damage');
  }
  return (['immune', 'resistant', 'vulnerable'] as const).flatMap((kind) =>
    defences[kind]
      .filter(({ types, text }) => text && types.length === 0 && mayApply(text.toLowerCase()))
      .map(({ text }) => ({ title: capitalised(DEFENCE_NAMES[kind]), text: capitalised(text) })),
  );
}

/** A save whose outcome is left to the GM may be against any condition. */
function isOpenEnded({ save, damage, toHit }: Move): boolean {
  return save !== undefined && !save.effect && !save.damage && (toHit !== undefined || !damage);
}

/** A hero's saved action may be a spell that the tracker knows only by its figures, or its name. */
function hazardsFrom(actor: Actor, move: Move, cast: SpellRule | undefined): Hazard[] {
  const isSaved = actor.hero !== null && !actor.shape && !cast;
  const hazards = hazardsOf(move, isSaved ? spellNamed(move.name) : cast);
  const mayBeSpell = isSaved && (move.toHit === undefined || move.magical === true);
  if (mayBeSpell) hazards.push('spell');
  if (mayBeSpell && move.range === 'ranged') hazards.push('ray');
  if (isOpenEnded(move)) hazards.push(...WARDED_CONDITIONS);
  // Whoever cannot be put to sleep is passed over already.
  return move.pool ? hazards.filter((hazard) => hazard !== 'unconscious') : hazards;
}

/** Each is listed once, however many of the targets have it. */
export function remindersFor(
  actor: Actor,
  moves: readonly Move[],
  spell: SpellRule | undefined,
  targets: readonly Actor[],
): Reminder[] {
  const hazards = moves.flatMap((move) => hazardsFrom(actor, move, spell));
  const mayInflictAny = moves.some(isOpenEnded);
  const found = new Map<string, Reminder>();
  for (const target of targets.filter(({ id }) => id !== actor.id)) {
    const undecided = traitsOf(target).filter(
      ({ guard }) => mayInflictAny && meets(guard?.advantage?.against, WARDED_CONDITIONS),
    );
    const entries = [...new Set([...entriesWatching(target, hazards), ...undecided])];
    const own = entries.map((entry) => ({ title: titleOf(entry), text: entry.text, entry }));
    for (const reminder of [...own, ...unreadDefences(target, hazards)]) {
      const key = `${reminder.title}\n${reminder.text}`;
      found.set(key, { ...reminder, owners: [...(found.get(key)?.owners ?? []), target] });
    }
  }
  return [...found.values()];
}
