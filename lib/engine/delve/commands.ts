import { DOOR_COMMANDS } from './door-commands';
import { ENCOUNTER_COMMANDS } from './encounter-commands';
import { LIGHT_COMMANDS } from './lights';
import { TIMER_COMMANDS } from './timers';
import { TURN_COMMANDS } from './turn-commands';

export const DELVE_COMMANDS = [
  ...TURN_COMMANDS,
  ...LIGHT_COMMANDS,
  ...TIMER_COMMANDS,
  ...DOOR_COMMANDS,
  ...ENCOUNTER_COMMANDS,
] as const;
