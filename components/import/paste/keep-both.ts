import { sameName } from '@/lib/engine/words';

/** "Goblin (2)", or the next number that is free. */
export function freeName(name: string, taken: readonly { name: string }[]): string {
  for (let number = 2; ; number += 1) {
    const numbered = `${name.slice(0, 190)} (${number})`;
    if (!taken.some((each) => sameName(each.name, numbered))) return numbered;
  }
}
