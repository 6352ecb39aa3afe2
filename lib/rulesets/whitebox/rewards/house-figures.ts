// The house values one figure at a time, as the settings show and change them.
import { houseSchema, OUR_HOUSE, type House } from '../house';

export type OwnHouse = Partial<House>;

export interface HouseFigure {
  key: keyof House;
  /** Its place, in a value that is a list. */
  place?: number;
}

export function figureIn(own: OwnHouse, { key, place = 0 }: HouseFigure): number {
  const value = own[key] ?? OUR_HOUSE[key];
  return Array.isArray(value) ? (value[place] ?? 0) : value;
}

/** The GM's values with this figure, or why it cannot be. One that matches ours is not kept. */
export function withFigure(own: OwnHouse, figure: HouseFigure, typed: number): OwnHouse | string {
  const { key, place = 0 } = figure;
  const before = own[key] ?? OUR_HOUSE[key];
  const after = Array.isArray(before) ? before.with(place, typed) : typed;
  const { error } = houseSchema.shape[key].safeParse(after);
  if (error) return error.issues[0]?.message ?? 'Use a whole number.';
  const next = { ...own, [key]: after };
  if (String(after) === String(OUR_HOUSE[key])) delete next[key];
  return next;
}
