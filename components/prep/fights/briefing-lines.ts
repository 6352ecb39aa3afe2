/** The three lines of a fight that stay in view in the tracker. */
export const BRIEFING_LINES = {
  rule: {
    label: 'Special rule',
    add: 'Add a special rule',
    about: 'What makes this fight different',
    example: 'Anyone who ends a turn in the river is swept 10 feet downstream.',
  },
  terrain: {
    label: 'Terrain',
    add: 'Add terrain',
    about: 'Ground that has a rule',
    example: 'The stepping stones are difficult terrain, and the reeds give half cover.',
  },
  ending: {
    label: 'Ending',
    add: 'Add an ending',
    about: 'A way out besides the last foe falling',
    example: 'They scatter once the ferry rope is cut.',
  },
} as const;

export type BriefingLine = keyof typeof BRIEFING_LINES;

export const BRIEFING_ORDER: readonly BriefingLine[] = ['rule', 'terrain', 'ending'];
