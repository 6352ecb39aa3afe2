// The shapes that only a rule set understands, and where each of them is stored.
import { latestSchema } from '@/lib/rulesets/fifth/combat/latest';
import { notesSchema as conditionNotesSchema } from '@/lib/rulesets/fifth/effects/borne';
import { changesSchema } from '@/lib/rulesets/fifth/reskin/changes-schema';
import { scalingSchema } from '@/lib/rulesets/oddwater/rewards/chain';
import { editableSchema } from '@/lib/rulesets/whitebox/bestiary/changes';
import { notesSchema as fightNotesSchema } from '@/lib/rulesets/whitebox/combat/notes';

/** Those of the contract, but for `command`, of which only a hash is stored. */
const IN_THE_CONTRACT = [
  ...['hero', 'creature', 'settings', 'task', 'state', 'actorState'],
  ...['terms', 'tuning', 'record', 'book', 'run'],
];

/** Those that the engine never asks a rule set to check. */
const BESIDES = {
  fifth: { conditionNotes: conditionNotesSchema, deed: latestSchema, changes: changesSchema },
  oddwater: { scaling: scalingSchema },
  whitebox: { fightNotes: fightNotesSchema, changes: editableSchema.partial() },
};

/** Each schema that this rule set has a use for, by its part. */
export function shapesOf(rules) {
  const own = IN_THE_CONTRACT.map((part) => [part, rules.schemaOf(part)]);
  const used = own.filter(([, schema]) => schema !== rules.schemaOf('no such part'));
  return { ...Object.fromEntries(used), ...BESIDES[rules.id] };
}

/** By the end of the path that leads to it. A path starts with the stored kind. */
const PLACES: [RegExp, string][] = [
  [/^settings\.rules$/, 'settings'],
  [/^rules$/, 'state'],
  [/^run$/, 'run'],
  [/^party\.heroes\.sheet$/, 'hero'],
  [/\.prompts\.task$/, 'task'],
  [/\.vitals\.rules$/, 'actorState'],
  [/\.conditions\.rules$/, 'conditionNotes'],
  [/^fight(\.rewind\.lineUp)?\.rules$/, 'fightNotes'],
  [/^fight\.rewind\.rules$/, 'deed'],
  [/^history\.stakes\.scaling$/, 'scaling'],
  [/^record<fight>\.terms$/, 'terms'],
  [/^record<rules>\.body$/, 'record'],
  [/^record<book>\.body$/, 'book'],
  [/^record<creature>\.block$/, 'creature'],
  [/^record<creature>\.changes$/, 'changes'],
];

export function partAt(path: string) {
  return PLACES.find(([place]) => place.test(path))?.[1];
}

function partsUnder(path: string, value) {
  if (typeof value !== 'object' || value === null) return [];
  if (Array.isArray(value)) return value.flatMap((item) => partsUnder(path, item));
  const part = partAt(path);
  if (part) return Object.keys(value).length > 0 ? [{ part, value }] : [];
  return Object.entries(value).flatMap(([field, each]) => partsUnder(`${path}.${field}`, each));
}

/** Whatever is the rule set's own in one stored thing, as `{ part, value }`. */
export function rulePartsIn({ kind, value, rules }) {
  if (kind !== 'frozen')
    return partsUnder(kind === 'record' ? `record<${value.kind}>` : kind, value);
  const isTuning = !rules.schemaOf('creature').safeParse(value).success && shapesOf(rules).tuning;
  return [{ part: isTuning ? 'tuning' : 'creature', value }];
}
