import type { PrintedAbility } from '@/lib/engine/printed';

/** `code` is Foundry's. */
export const SKILLS: { name: string; code: string; ability: PrintedAbility }[] = [
  { name: 'Acrobatics', code: 'acr', ability: 'dex' },
  { name: 'Animal Handling', code: 'ani', ability: 'wis' },
  { name: 'Arcana', code: 'arc', ability: 'int' },
  { name: 'Athletics', code: 'ath', ability: 'str' },
  { name: 'Deception', code: 'dec', ability: 'cha' },
  { name: 'History', code: 'his', ability: 'int' },
  { name: 'Insight', code: 'ins', ability: 'wis' },
  { name: 'Intimidation', code: 'itm', ability: 'cha' },
  { name: 'Investigation', code: 'inv', ability: 'int' },
  { name: 'Medicine', code: 'med', ability: 'wis' },
  { name: 'Nature', code: 'nat', ability: 'int' },
  { name: 'Perception', code: 'prc', ability: 'wis' },
  { name: 'Performance', code: 'prf', ability: 'cha' },
  { name: 'Persuasion', code: 'per', ability: 'cha' },
  { name: 'Religion', code: 'rel', ability: 'int' },
  { name: 'Sleight of Hand', code: 'slt', ability: 'dex' },
  { name: 'Stealth', code: 'ste', ability: 'dex' },
  { name: 'Survival', code: 'sur', ability: 'wis' },
];
