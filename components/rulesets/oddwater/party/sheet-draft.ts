import { actionSchema, type Action } from '@/lib/rulesets/oddwater/action';
import { heroSheetSchema, type HeroSheet } from '@/lib/rulesets/oddwater/hero';

/** A number left blank is NaN, so a sheet keeps its shape and is refused until it is filled in. */
const BLANK: HeroSheet = {
  ...heroSheetSchema.parse({ baseHp: 1, baseAc: 0 }),
  baseHp: NaN,
  baseAc: NaN,
};

/** It is not parsed, since a half-typed sheet is no valid one. The server checks it when saved. */
export function sheetDraftOf(sheet: unknown): HeroSheet {
  return typeof sheet === 'object' ? { ...BLANK, ...sheet } : BLANK;
}

export interface SheetPartProps {
  draft: HeroSheet;
  change(part: Partial<HeroSheet>): void;
}

/** A plain blow with no name yet, under an id that none of the others has. */
export function newAction(others: readonly Action[]): Action {
  let number = others.length + 1;
  while (others.some(({ id }) => id === `action-${number}`)) number += 1;
  return { ...actionSchema.parse({ id: `action-${number}`, name: 'Action' }), name: '' };
}
