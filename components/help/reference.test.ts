import { expect, test } from 'vitest';
import { parseDice } from '@/lib/dice';
import { DICE } from './reference';

test.each(DICE)('the help’s %s can be rolled', (notation) => {
  expect(() => parseDice(notation)).not.toThrow();
});
