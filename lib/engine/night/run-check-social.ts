import type { Check } from '@/lib/prep/records/check';
import type { Npc } from '@/lib/prep/records/npc';
import { addCondition } from '../actor/conditions';
import type { Actor } from '../actors';
import type { Play } from '../play';
import { capitalised } from '../words';

const PENALTY = 'Penalty';

/**
 * A check against a hero always yields something, so an outcome left blank gets words that say
 * how things seem and not what to do. They are for telling players, and so use an alias.
 */
export function withInformation(check: Check, npc: Npc | null | undefined): Check {
  const { social, failure, success, rewardId } = check;
  if (social?.against !== 'hero') return check;
  const who = npc?.alias || npc?.name || 'the speaker';
  const inMidSentence = who.replace(/^(?:The|An?) /, (article) => article.toLowerCase());
  return {
    ...check,
    failure: failure || social.penalty ? failure : `${capitalised(who)} seems to mean it`,
    success: success || rewardId ? success : `You can tell what ${inMidSentence} is really after`,
  };
}

/** An NPC gives one answer, however many ask, so one success is enough. */
export function favourShift({ social }: Check, anyonePassed: boolean): number {
  if (social?.against !== 'npc') return 0;
  return anyonePassed ? social.favourWon : 0 - social.favourLost;
}

/** Marks a hero with a reminder for the GM. What the hero does is still the player's to say. */
export function addPenalty(play: Play, hero: Actor, { social, ends }: Check): void {
  if (!social?.penalty) return;
  const penalty = ends ? `${social.penalty} (ends ${ends})` : social.penalty;
  // Gaining a condition again replaces it, which would lose a penalty from another check.
  const earlier = hero.vitals.conditions.find(({ name }) => name === PENALTY)?.note ?? '';
  const note = earlier.includes(penalty) ? earlier : [earlier, penalty].filter(Boolean).join('; ');
  addCondition(play, hero, { name: PENALTY, note }, [penalty]);
}
