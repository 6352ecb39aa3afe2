import type { TrackerPanels } from '@/components/rulesets/tracker-panels';

export const trackerPanels: Omit<TrackerPanels, 'StatBlock'> = {
  words: {
    rank: 'Hit dice',
    begin: 'Roll initiative',
    examples: { foe: 'kobold', foes: '12 kobolds', namePart: 'chief', type: 'undead' },
    condition: 'paralysed',
    conditionNote: 'From the ghoul’s touch',
    aimKey: 'Nothing',
  },
  ways: { ratesFights: false, rollsInitiative: false, magicMatters: false, heroesCallTheDie: true },
  ActorPanel: () => null,
  aimByKey: () => null,
  defencesOf: () => [],
};
