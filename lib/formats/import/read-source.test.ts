import { expect, test } from 'vitest';
import { WARDEN_TEXT } from './creature-text/testing';
import { readSource } from './read-source';

test('a line of endless words is refused, and one that holds a picture is not', () => {
  expect(readSource({ file: '', text: `Orcs\n${'AC 5 HD 1 '.repeat(20_000)}` }).refusal).toEqual({
    message: 'One line can have 50,000 words at most.',
    line: 2,
  });
  const text = `${WARDEN_TEXT}\n\n# Art\n\n[art]: <data:image/png;base64,${'A'.repeat(60_000)}>`;
  expect(readSource({ file: '', text }).creatures).toHaveLength(1);
});
