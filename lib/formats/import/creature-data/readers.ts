import type { DataReader } from '../reading';
import { declined } from './declined';
import { fiveTools } from './five-tools/reader';
import { foundryActors } from './foundry/reader';
import { improvedInitiative } from './improved-initiative';
import { open5e } from './open5e/reader';

export const CREATURE_DATA_READERS: readonly DataReader[] = [
  improvedInitiative,
  fiveTools,
  open5e,
  foundryActors,
  declined,
];
