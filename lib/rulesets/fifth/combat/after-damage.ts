import { removeCondition } from '@/lib/engine/actor/conditions';
import { requireActor, type Actor } from '@/lib/engine/actors';
import { concentrationDc } from '../damage';
import type { Effect } from '../effect';
import { concentrationOf, effectsOn, notesOn } from '../effects/borne';
import { endConcentration } from '../effects/concentration';
import type { FifthPlay } from '../types';
import { askSave } from './ask-save';
import type { Mark } from './tasks';

type Trigger = NonNullable<Effect['endsOn']>[number];

export function endEffectsOn(play: FifthPlay, actor: Actor, ...triggers: Trigger[]): void {
  for (const { effect, condition } of effectsOn(actor)) {
    if (effect.endsOn?.some((trigger) => triggers.includes(trigger))) {
      removeCondition(play, actor, condition.name);
    }
  }
}

/** What damage does to the effects that someone bears, and to their concentration. */
export function afterDamage(play: FifthPlay, targetId: string, damage: number, mark?: Mark): void {
  // The damage may have knocked them out of a shape, and their own saves count now.
  const target = requireActor(play, targetId);
  const under = (name: string): { mark?: Mark } =>
    mark ? { mark: { ...mark, key: `${mark.key}:${name}` } } : {};
  endEffectsOn(play, target, 'damage');
  if (target.vitals.hp === 0) return endConcentration(play, target);

  for (const { effect, condition } of effectsOn(target)) {
    const { name } = condition;
    const { magical } = notesOn(condition);
    const { ability, dc, advantage } = effect.saveOnDamage ?? {};
    if (!ability || dc === undefined) continue;
    const stake = { kind: 'shakeOff', condition: name } as const;
    const boon = advantage ? 'the damage' : undefined;
    askSave(play, target, { against: name, ability, dc, stake, ...under(name) }, { boon, magical });
  }

  const held = concentrationOf(target);
  const dc = concentrationDc(damage);
  if (!held || dc === null) return;
  const { key } = notesOn(held);
  const stake = { kind: 'concentration', ...(key && { key }) } as const;
  askSave(play, target, {
    against: 'losing concentration',
    ability: 'con',
    dc,
    stake,
    ...under('concentration'),
  });
}
