import { randomInt } from 'node:crypto';
import type { DiceSource } from '@/lib/dice';

/** Real rolls: the operating system's generator, which `randomInt` draws on without modulo bias. */
export const systemDice: DiceSource = (sides) => randomInt(1, sides + 1);
