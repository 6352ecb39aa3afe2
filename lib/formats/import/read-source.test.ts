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

test('a note of endless lines is refused before it is parsed', () => {
  const { refusal } = readSource({ file: '', text: `# Scenes\n\n${'- a door\n'.repeat(100_000)}` });
  expect(refusal.message).toBe(
    'A note can have 10,000 lines at most. Split it into several files.',
  );
});
