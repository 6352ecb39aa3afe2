import { expect, test } from 'vitest';
import { ordinal, quoted } from './words';

test('a long quotation is cut short, and never through an emoji', () => {
  expect(quoted('a'.repeat(60))).toBe(`“${'a'.repeat(60)}”`);
  expect(quoted('a'.repeat(61))).toBe(`“${'a'.repeat(60)}…”`);
  expect(quoted(`${'a'.repeat(59)}🐉`)).toBe(`“${'a'.repeat(59)}…”`);
});

test('ordinals know their teens', () => {
  expect([1, 2, 3, 4, 11, 13, 21, 112].map(ordinal).join(' ')).toBe(
    '1st 2nd 3rd 4th 11th 13th 21st 112th',
  );
});
