const MOST_LETTERS = 4;

interface Had {
  name: string;
  harmful: boolean;
}

export interface Shared extends Had {
  /** Their letters, as in "B D", or how many they are, as in "×6". */
  who: string;
}

/** Each thing that some of a mob have, once. What is harmful comes first. */
export function whoHas(members: readonly { letter?: string; has: readonly Had[] }[]): Shared[] {
  const all = members.flatMap(({ letter, has }) => has.map((each) => ({ ...each, letter })));
  const shared = [...new Set(all.map(({ name }) => name))].map((name) => {
    const alike = all.filter((each) => each.name === name);
    const letters = alike.flatMap(({ letter }) => letter ?? []);
    const isLettered = letters.length === alike.length && letters.length <= MOST_LETTERS;
    const who = isLettered ? letters.join(' ') : `×${alike.length}`;
    return { name, who, harmful: alike.some(({ harmful }) => harmful) };
  });
  return [...shared.filter(({ harmful }) => harmful), ...shared.filter(({ harmful }) => !harmful)];
}
