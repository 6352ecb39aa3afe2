import { withBonus } from '@/lib/dice';
import type { Actor } from '@/lib/engine/actors';
import { capitalised } from '@/lib/engine/words';
import { sufferedAmong } from '../conditions';
import type { Ability } from '../creature';
import { diceOn } from '../effects/modifiers';
import { memoryOf } from '../memory';
import { ownStats, saveBonus, statsOf } from '../stats';
import type { FifthPlay } from '../types';
import { EDGE_NOTATION, edgeOnSave, MOTIONLESS, withWords } from './edge';
import { askOnce } from './latest';
import type { Saving } from './tasks';

const OF_THE_MIND: readonly Ability[] = ['int', 'wis', 'cha'];

/** Whoever chose their shape keeps their own mind. Polymorph replaces that too. */
function bonusOf(actor: Actor, ability: Ability): number {
  const keepsMind = OF_THE_MIND.includes(ability) && !memoryOf(actor).shapedBy;
  return saveBonus(keepsMind ? ownStats(actor) : statsOf(actor), ability);
}

interface Circumstances {
  magical?: boolean;
  boon?: string;
  /** Only the GM can tell whether it is called for. This says when it is. */
  when?: string;
}

/** `words` tell a player with real dice what is in it. */
export function saveDice(
  actor: Actor,
  ability: Ability,
  circumstances: Circumstances = {},
): { notation: string; words: string } {
  const { edge } = edgeOnSave(actor, ability, circumstances);
  const { dice, names } = diceOn(actor, 'saveDie');
  const notation = withBonus('d20', bonusOf(actor, ability)) + dice + EDGE_NOTATION[edge];
  return { notation, words: withWords(edge, names) };
}

export function askSave(
  play: FifthPlay,
  target: Actor,
  saving: Omit<Saving, 'targetId'>,
  { when, ...circumstances }: Circumstances = {},
): void {
  const { ability, dc, against, stake } = saving;
  const task = { step: 'save', targetId: target.id, ...saving } as const;
  const [helpless] =
    ability === 'str' || ability === 'dex' ? sufferedAmong(target, MOTIONLESS) : [];
  if (helpless && when === undefined) {
    const working = `${helpless}, so no roll`;
    return play.rules.resume(play, task, { total: 0, face: null, working, passed: false });
  }

  const { notation, words } = saveDice(target, ability, circumstances);
  const aim = {
    blow: `against ${against}`,
    concentration: 'to keep concentrating',
    shakeOff: `to end ${against}`,
  };
  const purpose = `${capitalised(ability)} save ${aim[stake.kind]}, DC ${dc}${words}`;
  askOnce(
    play,
    {
      rollerId: target.id,
      purpose: when ? `${purpose}. ${when}` : purpose,
      notation,
      dc,
      ...(when !== undefined && { offer: { accept: 'Roll it', decline: 'Skip' } }),
    },
    task,
  );
}
