import { withBonus } from '@/lib/dice';
import { findActor, requireActor } from '@/lib/engine/actors';
import { say } from '@/lib/engine/events';
import { announce, tell } from '@/lib/engine/play';
import type { RollResult } from '@/lib/engine/rolls';
import { capitalised } from '@/lib/engine/words';
import { saveBonus } from '../stats';
import type { FifthPlay } from '../types';
import { harm } from './harm';
import type { Deed, Rolled, SaveTask } from './tasks';

export function askForSaves(
  play: FifthPlay,
  { action }: Deed,
  targetIds: string[],
  rolled: Rolled,
): void {
  if (!action.save) return;
  const { ability, dc, half } = action.save;
  const magical = action.magical ?? false;
  for (const target of targetIds.flatMap((id) => findActor(play, id) ?? [])) {
    play.ask(
      {
        rollerId: target.id,
        purpose: `${capitalised(ability)} save against ${action.name}, DC ${dc}`,
        notation: withBonus('d20', saveBonus(play.statsOf(target), ability)),
      },
      {
        step: 'save',
        targetId: target.id,
        against: action.name,
        ability,
        dc,
        half,
        magical,
        rolled,
      },
    );
  }
}

export function resumeSave(play: FifthPlay, task: SaveTask, roll: RollResult): void {
  const { against, ability, dc, half, magical, rolled } = task;
  const target = requireActor(play, task.targetId);
  const saved = roll.total >= dc;
  tell(play, say`${target} ${saved ? 'saves' : 'fails to save'} against ${against}`, {
    working: [`${roll.working} vs ${capitalised(ability)} DC ${dc}`],
  });
  if (rolled.parts.length === 0 || (saved && !half)) return;
  announce(play, say`${target} is hit.`);
  const parts = rolled.parts.map((part) => ({ ...part, halved: saved }));
  harm(play, target, { parts, magical, working: rolled.working });
}
