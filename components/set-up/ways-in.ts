/** What a GM came to do, and where setting up ends for them. */
export const WAYS_IN = {
  fight: { step: 'The fight', button: 'Set up the fight', path: '/tracker?add' },
  adventure: { step: 'Your adventure', button: 'Bring the adventure', path: '/import' },
};

export type WayIn = keyof typeof WAYS_IN;
