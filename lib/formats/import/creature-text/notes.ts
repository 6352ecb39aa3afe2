import type { Warning } from '../reading';

/** Reports something dropped or guessed in the creature being read. */
export type Note = (message: string, line?: number) => void;

export function noteInto(warnings: Warning[], about: string, firstLine: number): Note {
  return (message, line = firstLine) => warnings.push({ message, about, line });
}

/** A labelled value, as it was written. */
export interface Field {
  value: string;
  line: number;
}

/** Leaves out what the source did not give. */
export function given<Shape extends object>(shape: Shape): Shape {
  const isGiven = (value: unknown): boolean =>
    typeof value === 'object' && value !== null
      ? Object.keys(value).length > 0
      : value !== undefined && value !== '';
  return Object.fromEntries(Object.entries(shape).filter(([, value]) => isGiven(value))) as Shape;
}
