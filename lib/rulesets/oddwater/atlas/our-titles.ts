/** In the guide's order. They stand apart from the books, so that a page can name one and load none. */
export const OUR_BOOK_TITLES: readonly { id: string; name: string }[] = [
  { id: 'the-forsaken-woods', name: 'The Forsaken Woods' },
  { id: 'the-heart-of-the-forest', name: 'The Heart of the Forest' },
  { id: 'the-lost-dungeons', name: 'The Lost Dungeons' },
  { id: 'the-burning-city', name: 'The Burning City' },
  { id: 'black-tundra', name: 'Black Tundra' },
  { id: 'boglands', name: 'Boglands' },
  { id: 'trouble-in-the-meadows', name: 'Trouble in the Meadows' },
  { id: 'the-titan-forge', name: 'The Titan Forge' },
  { id: 'harvest-of-the-moon-stare', name: 'Harvest of the Moon Stare' },
  { id: 'the-floating-citadel', name: 'The Floating Citadel' },
];
