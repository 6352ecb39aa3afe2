import { useEffect, useState } from 'react';

const IDLE_AFTER_MS = 3000;
const STIRRINGS = ['pointermove', 'pointerdown', 'keydown'];

/** True once nobody has touched the device for a few seconds. */
export function useIdle(): boolean {
  const [isIdle, setIdle] = useState(false);

  useEffect(() => {
    const doze = (): void => setIdle(true);
    let timer = setTimeout(doze, IDLE_AFTER_MS);
    function stir(): void {
      setIdle(false);
      clearTimeout(timer);
      timer = setTimeout(doze, IDLE_AFTER_MS);
    }
    for (const name of STIRRINGS) window.addEventListener(name, stir);
    return () => {
      clearTimeout(timer);
      for (const name of STIRRINGS) window.removeEventListener(name, stir);
    };
  }, []);

  return isIdle;
}
