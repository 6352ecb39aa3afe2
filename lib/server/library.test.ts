import { expect, test } from 'vitest';
import { libraryOf } from './library';

test('a library is read once, and finds a creature by its id', () => {
  const library = libraryOf('fifth');
  expect(libraryOf('fifth')).toBe(library);
  expect(library.creature('goblin')).toMatchObject({ name: 'Goblin' });
  expect(library.creature('constructor')).toBeUndefined();
});

test.each(['chess', '../../package'])('there is no library for %s', (id) => {
  expect(() => libraryOf(id)).toThrow('is missing');
});
