import { attempt, leave } from './challenges/attempt';
import { act, setResourceByHand } from './combat/act';
import type { CommandOf, OddwaterCommand } from './commands';
import { engage } from './expedition/battle';
import { finishBook, returnToTown } from './expedition/come-home';
import { attemptAt, playOut, skip } from './expedition/interact';
import { resumeRun, setOut } from './expedition/set-out';
import { travel } from './expedition/travel';
import { endRested, setAttackBuff, setTier, startRested, unlock } from './town/adventure';
import { keepBooks, wish } from './town/attractions';
import { buyBenefit, buyLevel, buySupply, improve, learnSpell } from './town/buy';
import { equip } from './town/gear';
import { lodge, recover, resurrect, templeRecovery } from './town/recovery';
import { recruit } from './town/recruit';
import type { OddwaterPlay } from './types';

type CommandType = OddwaterCommand['type'];

const RUNNERS: { [Type in CommandType]: (play: OddwaterPlay, command: CommandOf<Type>) => string } =
  {
    act,
    setResource: setResourceByHand,
    attempt,
    leave,
    setOut,
    resumeRun,
    travel,
    attemptAt,
    engage,
    playOut,
    skip,
    returnToTown,
    finishBook,
    buyLevel,
    improve,
    learnSpell,
    buyBenefit,
    buySupply,
    equip,
    templeRecovery,
    resurrect,
    recover,
    lodge,
    startRested,
    endRested,
    setTier,
    setAttackBuff,
    unlock,
    recruit,
    keepBooks,
    wish,
  };

export function runCommand<Type extends CommandType>(
  play: OddwaterPlay,
  type: Type,
  command: CommandOf<Type>,
): string {
  return RUNNERS[type](play, command);
}
