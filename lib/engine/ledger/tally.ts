import type { FightRecord } from '../history';

export interface TallyLine {
  name: string;
  met: number;
  defeated: number;
  fled: number;
  surrendered: number;
}

/** Creatures met, most often first. It is worked out from the records and never stored. */
export function tallyOf(fights: readonly FightRecord[]): TallyLine[] {
  const lines = new Map<string, TallyLine>();
  for (const { kindName: name, standing } of fights.flatMap(({ foes }) => foes)) {
    const line = lines.get(name) ?? { name, met: 0, defeated: 0, fled: 0, surrendered: 0 };
    line.met += 1;
    if (standing !== 'fighting') line[standing] += 1;
    lines.set(name, line);
  }
  return [...lines.values()].sort((a, b) => b.met - a.met || a.name.localeCompare(b.name));
}
