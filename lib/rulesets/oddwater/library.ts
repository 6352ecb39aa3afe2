import { entriesOf, type BuiltInLibrary } from '@/lib/formats/built-in-library';
import { OUR_CREATURES } from './bestiary';
import { OUR_HOUSE } from './house';
import { STATUS_NAMES, STATUS_TEXTS } from './statuses';

const ATTRIBUTION =
  "The creatures' names come from the Tales from Oddwater Game Master's Guide. Their figures and descriptions are Tablewright's own, and House values takes yours in their place.";

export function buildLibrary(): BuiltInLibrary {
  const conditions = STATUS_NAMES.map((name) => ({ name, text: STATUS_TEXTS[name] }));
  const { spells, supplies, benefits } = OUR_HOUSE;
  const spellActions = Object.values(spells).map(({ action }) => action);
  return {
    creatures: OUR_CREATURES,
    conditions,
    // Words only, since a campaign may have figures of its own.
    reference: [
      ...entriesOf('Status', conditions),
      ...entriesOf('Spell', spellActions),
      ...entriesOf('Supply', Object.values(supplies)),
      ...entriesOf('Benefit', Object.values(benefits)),
    ],
    attribution: ATTRIBUTION,
  };
}
