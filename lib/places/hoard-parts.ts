import type { HoardPart, SiteState } from '@/lib/engine/state/site';
import type { Hoard, HoardLine } from '@/lib/prep/records/hoard';

export interface KeyedLine {
  /** By its name and not its place, so that editing the other lines never frees one that is gone. */
  key: string;
  line: HoardLine;
  isTaken: boolean;
}

/** The takings of part of a hoard that stand, oldest first. */
export function partsTaken({ hoardParts }: SiteState, hoardId: string): HoardPart[] {
  return hoardParts.filter((part) => part.hoardId === hoardId && part.stands);
}

export function linesOf({ id, lines }: Hoard, state: SiteState): KeyedLine[] {
  const gone = partsTaken(state, id).flatMap((part) => part.lines);
  return lines.map((line, place) => {
    const namesakes = lines.slice(0, place).filter(({ name }) => name === line.name);
    const key = `${namesakes.length + 1}:${line.name}`;
    return { key, line, isTaken: state.hoardsTaken.includes(id) || gone.includes(key) };
  });
}

/** The hoards of which the party has taken anything. */
export function hoardsTouched({ hoardsTaken, hoardParts }: SiteState): string[] {
  return [...hoardsTaken, ...hoardParts.flatMap(({ hoardId, stands }) => (stands ? hoardId : []))];
}
