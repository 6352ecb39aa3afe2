import type { TrackerPanels } from '@/components/rulesets/tracker-panels';
import { LateCode } from '@/lib/client/late-code';
import { acWords, otherAc } from '@/lib/rulesets/whitebox/creature-figures';
import { whiteboxSettingsSchema } from '@/lib/rulesets/whitebox/settings';
import { defencesOf } from './specials';
import { spoilsInView } from './spoils-in-view';
import { StartFields } from './start-fields';

export const trackerPanels: Omit<TrackerPanels, 'StatBlock'> = {
  words: {
    rank: 'Hit dice',
    begin: 'Roll initiative',
    examples: { foe: 'kobold', foes: '12 kobolds', namePart: 'chief', type: 'undead' },
    condition: 'paralysed',
    conditionNote: 'From the ghoul’s touch',
    aimKey: 'Step through the usual modifiers to hit',
  },
  ways: {
    ratesFights: false,
    rollsInitiative: false,
    takesTurnsBySide: true,
    magicMatters: false,
    heroesCallTheDie: true,
    proposesActions: true,
  },
  armour: {
    words: acWords,
    scale: (settings) =>
      whiteboxSettingsSchema.parse(settings).acScale === 'descending'
        ? { name: 'Descending', convert: otherAc }
        : { name: 'Ascending', convert: (ac) => ac },
  },
  keys: {
    'Fighting by sides': [
      ['i', 'Type the real initiative dice'],
      ['A', 'The mob that is up attacks'],
      ['z', 'Done for the round, or not after all'],
      ['V', 'A save, for whoever is selected'],
      ['M', 'Check morale'],
      ['R', 'Roll a reaction'],
    ],
  },
  fightPanels: new LateCode(async () => (await import('./fight-panels')).fightPanels),
  opening: {
    description: 'Each side rolls a d6, and the higher acts first. Blanks are rolled for you.',
    Fields: StartFields,
  },
  defencesOf,
  spoilsInView,
};
