import { choiceOf, countOf } from '@/lib/prep/count-choice';
import type { Rosters } from '@/lib/prep/outlook';
import { rosterLineSchema, type RosterLine } from '@/lib/prep/records/planned-fight';
import { forecastCount } from '@/lib/prep/roster-count';

/** A wave's id, or null for those who are there at the start. */
export type WaveId = string | null;

export function rosterOf({ roster, waves }: Rosters, waveId: WaveId): RosterLine[] {
  return waves.find(({ id }) => id === waveId)?.roster ?? roster;
}

export function withRoster(
  { roster, waves }: Rosters,
  waveId: WaveId,
  lines: RosterLine[],
): Rosters {
  if (waveId === null) return { roster: lines, waves };
  return {
    roster,
    waves: waves.map((wave) => (wave.id === waveId ? { ...wave, roster: lines } : wave)),
  };
}

/** A formula stays a formula: one more than "PCs - 1" is "PCs". */
function shiftedCount(count: string, by: number): string {
  const choice = choiceOf(count);
  if (choice.kind === 'number') return String(choice.count + by);
  if (choice.kind === 'scaled') return countOf({ ...choice, plus: choice.plus + by });

  const [, formula = count.trim(), sign = '+', digits = '0'] =
    /^(.*[\ds)])\s*([-+−])\s*(\d+)$/i.exec(count.trim()) ?? [];
  const plus = (sign === '+' ? 1 : -1) * Number(digits) + by;
  return plus === 0 ? formula : `${formula} ${plus > 0 ? '+' : '-'} ${Math.abs(plus)}`;
}

function shiftedLine(line: RosterLine, by: number): RosterLine {
  // The bounds move too, or a line that is held at one would not answer.
  const shifted = (bound: number | null): number | null =>
    bound === null ? null : Math.max(0, bound + by);
  return {
    ...line,
    count: shiftedCount(line.count, by),
    floor: shifted(line.floor),
    ceiling: shifted(line.ceiling),
  };
}

/** A line that would have nobody left in it goes. */
export function stepLine(
  roster: RosterLine[],
  lineId: string,
  by: number,
  partySize: number,
): RosterLine[] {
  return roster.flatMap((line) => {
    if (line.id !== lineId) return [line];
    return forecastCount(line, partySize).most + by > 0 ? [shiftedLine(line, by)] : [];
  });
}

/** One with a name, a secret or a side of its own is somebody in particular. */
function isPlain({ name, alias, side, visibility }: RosterLine): boolean {
  return name === '' && alias === '' && side === 'foes' && visibility === 'shown';
}

/** The newcomers join a plain line of their kind, if that really makes it so many more. */
export function addCreatures(
  roster: RosterLine[],
  added: { id: string; creatureId: string; count: number; formula?: string },
  partySize: number,
): RosterLine[] {
  const likely = (line: RosterLine): number => forecastCount(line, partySize).likely;
  const joined = roster.find(
    (line) =>
      line.creatureId === added.creatureId &&
      isPlain(line) &&
      likely(shiftedLine(line, added.count)) === likely(line) + added.count,
  );
  if (joined && !added.formula) return stepLine(roster, joined.id, added.count, partySize);
  return [
    ...roster,
    rosterLineSchema.parse({ ...added, count: added.formula ?? String(added.count) }),
  ];
}

/** The line that gives one up when the GM wants fewer of a creature. */
export function lineToThin(roster: RosterLine[], creatureId: string): RosterLine | undefined {
  const foes = roster.filter((line) => line.creatureId === creatureId && line.side === 'foes');
  return foes.findLast(isPlain) ?? foes.at(-1);
}
