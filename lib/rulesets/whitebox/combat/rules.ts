import type { z } from 'zod';
import { defeat, loseHp } from '@/lib/engine/actor/health';
import type { TableState } from '@/lib/engine/state/table-state';
import type { RulesPart, WhiteboxPlay } from '../types';
import type { combatCommandSchema } from './commands';

export const combatRules: RulesPart<
  | 'conditions'
  | 'damageTypes'
  | 'skills'
  | 'saves'
  | 'markers'
  | 'atZero'
  | 'checkDice'
  | 'enter'
  | 'slots'
  | 'harm'
  | 'isImmune'
  | 'resume'
> = {
  conditions: [],
  damageTypes: [],
  skills: [],
  saves: ['Save'],
  markers: [],
  atZero: 'Dead',
  checkDice: () => 'd20',
  enter() {},
  slots: (_, actors) => actors.map(({ id }) => ({ id, members: [id] })),
  harm(play, target, { parts }) {
    loseHp(
      target,
      parts.reduce((sum, { amount }) => sum + amount, 0),
    );
    if (target.vitals.hp > 0) return;
    if (target.hero) target.hero.fallen = true;
    else defeat(play, target);
  },
  isImmune: () => false,
  resume() {},
};

export function runCombat(_: WhiteboxPlay, command: z.output<typeof combatCommandSchema>): string {
  return command.type;
}

export function settleCombat(_: WhiteboxPlay, __: TableState): void {}
