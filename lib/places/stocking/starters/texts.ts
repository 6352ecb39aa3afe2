import ancient from '@/content/stocking/ancient.json';
import arcane from '@/content/stocking/arcane.json';
import bandits from '@/content/stocking/bandits.json';
import caverns from '@/content/stocking/caverns.json';
import chaos from '@/content/stocking/chaos.json';
import cult from '@/content/stocking/cult.json';
import demonic from '@/content/stocking/demonic.json';
import divine from '@/content/stocking/divine.json';
import dwarven from '@/content/stocking/dwarven.json';
import fungus from '@/content/stocking/fungus.json';
import gate from '@/content/stocking/gate.json';
import general from '@/content/stocking/general.json';
import mines from '@/content/stocking/mines.json';
import monsters from '@/content/stocking/monsters.json';
import nest from '@/content/stocking/nest.json';
import prison from '@/content/stocking/prison.json';
import religion from '@/content/stocking/religion.json';
import temple from '@/content/stocking/temple.json';
import tomb from '@/content/stocking/tomb.json';
import volcanic from '@/content/stocking/volcanic.json';
import type { TagName } from '../tags';
import type { StarterText } from './text-schema';

/** For a section with no tag of ours, and to top up the others. */
export const GENERAL: StarterText = general;

export const TEXTS: Partial<Record<TagName, StarterText>> = {
  Ancient: ancient,
  Arcane: arcane,
  Bandits: bandits,
  Caverns: caverns,
  Chaos: chaos,
  Cult: cult,
  Demonic: demonic,
  Divine: divine,
  Dwarven: dwarven,
  Fungus: fungus,
  Gate: gate,
  Mines: mines,
  Monsters: monsters,
  Nest: nest,
  Prison: prison,
  Religion: religion,
  Temple: temple,
  Tomb: tomb,
  Volcanic: volcanic,
};
