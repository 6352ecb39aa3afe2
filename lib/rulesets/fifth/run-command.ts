import { callDeathSave, countDeathSaves, exhaust, setCounter, summon, transform } from './by-hand';
import { act } from './combat/act';
import { area } from './combat/area';
import { react } from './combat/react';
import type { FifthCommand } from './commands';
import { giveEffect } from './effects/give-effect';
import { longRest, shortRest } from './rest';
import { cast } from './spells/cast';
import type { FifthPlay } from './types';

export function runCommand(play: FifthPlay, command: FifthCommand): string {
  switch (command.type) {
    case 'act':
      return act(play, command);
    case 'cast':
      return cast(play, command);
    case 'react':
      return react(play, command);
    case 'effect':
      return giveEffect(play, command);
    case 'area':
      return area(play, command);
    case 'summon':
      return summon(play, command);
    case 'transform':
      return transform(play, command);
    case 'setCounter':
      return setCounter(play, command);
    case 'setExhaustion':
      return exhaust(play, command);
    case 'setDeathSaves':
      return countDeathSaves(play, command);
    case 'deathSave':
      return callDeathSave(play, command);
    case 'shortRest':
      return shortRest(play, command);
    case 'longRest':
      return longRest(play);
  }
}
