export const NEXT_KEY = 'n';
export const SHOW_KEY = 'v';

const LAST_NUMBER_KEY = 9;

/** What is here is numbered from the top, and the ways on carry on from there. */
export function numberKey(place: number): string | undefined {
  return place < LAST_NUMBER_KEY ? String(place + 1) : undefined;
}

export const EXPEDITION_KEYS: [keys: string, does: string][] = [
  [NEXT_KEY, 'The next thing: the amber button'],
  ['1 to 9', 'Play what is here, or take a way on'],
  ['j k', 'Look at the next location, or the last'],
  ['Esc', 'Look back at where the Company is'],
  [SHOW_KEY, 'Show the players the journey'],
];
