/** From the nearest to the farthest. */
const RANGE_TEXTS = {
  hand: 'For a foe who is pressed against you, as in a grapple.',
  close: 'For a foe one step away, in an ordinary melee.',
  reach: 'Strikes past a friend’s shoulder, or keeps a foe two steps off.',
  near: 'Carries across a room, about as far as torchlight.',
  far: 'Carries down a long hall or over a field, if there is light to aim by.',
};

const CUE_TEXTS = {
  awkward: 'It snags in tight places. Ask how they manage it on a ladder or in a crowd.',
  brace: 'Set against the floor, it meets a charge before the charge lands.',
  forceful: 'A solid blow shifts things: a foe gives ground, a shield drops, a hinge bends.',
  fragile: 'A fall, a soaking or a hard knock may be the end of it.',
  light: 'It lets the party see, and lets everything else see the party.',
  messy: 'It leaves wounds that onlookers remember, and a trail that can be followed.',
  noisy: 'Whatever is behind the next door can hear it.',
  precise: 'It can be put just where it is wanted: a strap, a gap in the scales.',
  reload: 'After each shot, a round goes in making it ready again.',
  silver: 'It bites creatures that shrug off iron.',
  slow: 'It cannot be hurried. In a race, the other side gets there first.',
  thrown: 'Once hurled it lies where it fell, until somebody fetches it.',
  'two-handed': 'No hand is left for a shield or a torch.',
  worn: 'It leaves the hands free, and takes a while to get out of.',
};

export const RANGES = Object.keys(RANGE_TEXTS);
export const CUES = Object.keys(CUE_TEXTS);

/** Tags are prompts for the GM's telling. None of them changes a roll. */
export const TAG_TEXTS: Record<string, string> = { ...RANGE_TEXTS, ...CUE_TEXTS };
