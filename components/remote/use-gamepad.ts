import { useEffect, useEffectEvent } from 'react';

/** A gamepad sends no events for its buttons, and a quick tap lasts about twice this. */
const POLL_MS = 30;

function heldButtons(): number[] {
  // Some browsers offer gamepads only on localhost or https.
  const pads = 'getGamepads' in navigator ? navigator.getGamepads() : [];
  return pads.flatMap(
    (pad) => pad?.buttons.flatMap(({ pressed }, at) => (pressed ? at : [])) ?? [],
  );
}

/** Tells of each button once, as it goes down. */
export function useGamepad(onPress: (button: number) => void): void {
  const tell = useEffectEvent(onPress);
  useEffect(() => {
    let held = heldButtons();
    const timer = setInterval(() => {
      const before = held;
      held = heldButtons();
      for (const button of new Set(held)) if (!before.includes(button)) tell(button);
    }, POLL_MS);
    return () => clearInterval(timer);
  }, []);
}
