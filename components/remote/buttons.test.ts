import { expect, test } from 'vitest';
import { jobOf, USUAL_BUTTONS, withButton } from './buttons';

test('a new key takes the place of the old one, and leaves the gamepad as it was', () => {
  const buttons = withButton(USUAL_BUTTONS, 'next', { key: 'ArrowRight' });

  expect(jobOf(buttons, { key: 'ArrowRight' })).toBe('next');
  expect(jobOf(buttons, { key: 'PageDown' })).toBeUndefined();
  expect(jobOf(buttons, { pad: 0 })).toBe('next');
});

test('a button that is given another job gives up its first', () => {
  const buttons = withButton(USUAL_BUTTONS, 'curtain', { pad: 0 });

  expect(jobOf(buttons, { pad: 0 })).toBe('curtain');
  expect(buttons.next).toEqual({ key: 'PageDown', pad: null });
});

test('a button that is given its own job keeps it', () => {
  expect(withButton(USUAL_BUTTONS, 'back', { key: 'PageUp' })).toEqual(USUAL_BUTTONS);
});
