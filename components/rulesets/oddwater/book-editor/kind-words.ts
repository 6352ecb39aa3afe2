import type { Kind } from '@/lib/rulesets/oddwater/atlas/interaction';

export const KIND_WORDS: Record<Kind, { meaning: string; example: string }> = {
  combat: { meaning: 'A fight in the tracker. Winning settles it.', example: 'Toads at the ford' },
  challenge: {
    meaning: 'A roll against a DC, or a hazard that may strike.',
    example: 'The rotten footbridge',
  },
  puzzle: { meaning: 'The players must find the answer.', example: 'The talking door' },
  treasure: { meaning: 'It opens with no roll, and pays once.', example: 'The miller’s strongbox' },
  conversation: {
    meaning: 'Someone to talk to. The players may skip it.',
    example: 'The lock keeper',
  },
  event: {
    meaning: 'Something happens, with a roll or without one.',
    example: 'The wheel starts to turn',
  },
  discovery: { meaning: 'Something to find, with no roll.', example: 'A name carved in the beam' },
  camp: { meaning: 'A rest, once in a run.', example: 'The dry loft' },
  passage: { meaning: 'A door, a boat or a portal to another location.', example: 'The trapdoor' },
  travel: {
    meaning: 'Words for the road, settled as the Company goes on.',
    example: 'On down the towpath',
  },
};
