import { OUR_HOUSE } from '@/lib/rulesets/whitebox/house';
import type { FigureField, HouseGroup } from './house-fields';

const BY_HIT_DICE = OUR_HOUSE.xpByHitDice.map((_, place): FigureField => {
  const label = place === 0 ? 'Under 1' : `${place} HD`;
  return { key: 'xpByHitDice', place, label, name: `XP for ${place === 0 ? 'under 1 HD' : label}` };
});

const BY_FACE = OUR_HOUSE.guardedTimes.map((_, place): FigureField => {
  const label = `On a ${place + 1}`;
  return { key: 'guardedTimes', place, label, name: `Guarded treasure ${label.toLowerCase()}` };
});

export const HOUSE_GROUPS: HouseGroup[] = [
  {
    title: 'XP for monsters',
    about: 'By hit dice. Creatures that are already in a fight keep their XP.',
    columns: 6,
    fields: [
      ...BY_HIT_DICE,
      { key: 'xpPerFurtherDie', label: 'Each more', name: 'XP for each more HD' },
    ],
  },
  {
    title: 'Guarded treasure',
    about: "Stocking rolls a d6, and gives the guards' XP times this in gold pieces.",
    columns: 6,
    fields: BY_FACE,
  },
  {
    title: 'Gold and shares',
    about: 'At 0 XP for a gp, treasure earns none. Henchmen already hired keep their share.',
    columns: 3,
    fields: [
      { key: 'xpPerGold', label: 'XP for a gp' },
      { key: 'henchmanShare', label: 'Henchman’s share, %' },
      { key: 'coinsPerWeight', label: 'Coins to 1 Weight' },
    ],
  },
];
