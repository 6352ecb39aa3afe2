interface Listed {
  isUp: boolean;
  isOut: boolean;
}

export interface InSight<Entry> {
  /** Each with its place in the whole order. */
  rows: { place: number; entry: Entry }[];
  /** Those still fighting for whom there is no room. */
  more: number;
  /** Those who are out of the fight and have given up their rows. */
  out: number;
}

interface Room<Entry> {
  /** Beyond this many, those who are out are dropped. */
  comfortable: number;
  most: number;
  /** Keeps its row however far off its turn is. */
  stays?: (entry: Entry) => boolean;
  /** How many combatants it stands for. */
  sizeOf?: (entry: Entry) => number;
}

/** Chooses whom to list. When not all fit, the list starts with whoever is up and runs round. */
export function inSight<Entry extends Listed>(
  order: readonly Entry[],
  { comfortable, most, stays = () => false, sizeOf = () => 1 }: Room<Entry>,
): InSight<Entry> {
  const everyone = order.map((entry, place) => ({ place, entry }));
  if (everyone.length <= comfortable) return { rows: everyone, more: 0, out: 0 };
  const count = (rows: typeof everyone): number =>
    rows.reduce((sum, { entry }) => sum + sizeOf(entry), 0);

  const turnHasFallen = !order.some(({ isUp, isOut }) => isUp && !isOut);
  const standing = everyone.filter(({ entry }) => !entry.isOut || (entry.isUp && turnHasFallen));
  const out = count(everyone) - count(standing);
  if (standing.length <= most) return { rows: standing, more: 0, out };

  const up = standing.findIndex(({ entry }) => entry.isUp);
  const first = Math.max(up, 0);
  const fromNow = [...standing.slice(first), ...standing.slice(0, first)];
  const staying = fromNow.filter(({ entry }) => entry.isUp || stays(entry));
  const chosen = [...new Set([...staying, ...fromNow])].slice(0, most);
  const rows = fromNow.filter((row) => chosen.includes(row));
  return { rows, more: count(standing) - count(rows), out };
}
