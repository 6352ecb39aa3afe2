/** The lines that an empty one-sheet shows. Each is understood if it is typed as it stands. */
export const EXAMPLES = {
  scene: 'The dry mill race. Something below turns the wheel.',
  npc: 'Hob Garrow, miller · wary · wants the wheel stopped',
  fight: (foe: string): string => `Ambush at the ford: one more ${foe} than there are heroes`,
  check: 'Slick paddles: DC 12, or fall for 1d6',
  /** For rules that have no DCs. */
  chance: 'Loose flagstone: springs on 2 in 6, save or fall for 1d6',
  reward: 'The miller’s savings: 40 gold and a silver whistle',
};
