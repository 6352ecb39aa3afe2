import fc from 'fast-check';
import { expect } from 'vitest';
import { settingsSchema } from '@/lib/prep/campaign';
import { recordProblem, rulesProblem } from '@/lib/prep/record-problem';
import { recordSchema } from '@/lib/prep/records';
import { RULE_SETS } from '@/lib/rulesets/registry';
import { libraryOf } from '@/lib/server/library';
import { Landing } from '../landing';
import { planImport } from '../plan-import';

/** An empty campaign, with the rule set's library. */
export function target(rules = RULE_SETS[0], fields = {}) {
  const library = libraryOf(rules.id).creatures.map(rules.describeCreature);
  const settings = settingsSchema.parse({});
  return { rules, settings, prep: new Map(), heroNames: [], library, ...fields };
}

export function destination(rules = RULE_SETS[0]) {
  return new Landing(target(rules));
}

const SCRAPS = [
  '\n',
  '"',
  '|',
  ',',
  ';',
  '{',
  '[',
  '(',
  '*',
  '-',
  ':',
  '0',
  '99999999999',
  'null',
  '\t',
  '#',
  '😀',
  '__proto__',
];
const ODD_VALUES = [null, -1, 1e21, 0.5, '', 'x', 'x'.repeat(3000), [], {}, [null], [[]], true];

function damageToText(text: string) {
  const place = fc.integer({ min: 0, max: text.length });
  const span = fc.integer({ min: 1, max: 60 });
  return fc.oneof(
    place.map((at) => text.slice(0, at)),
    fc.tuple(place, span).map(([at, length]) => text.slice(0, at) + text.slice(at + length)),
    fc
      .tuple(place, fc.constantFrom(...SCRAPS), fc.constantFrom(1, 1, 1, 300))
      .map(([at, scrap, times]) => text.slice(0, at) + scrap.repeat(times) + text.slice(at)),
    fc.shuffledSubarray(text.split('\n')).map((lines) => lines.join('\n')),
  );
}

/** Damage to its text seldom leaves JSON valid, so its values are swapped as well. */
function damageToValues(text: string) {
  let count = 0;
  try {
    JSON.parse(text, (_, value) => (count++, value));
  } catch {
    return [];
  }
  const swaps = fc.tuple(fc.nat(count - 1), fc.constantFrom(undefined, ...ODD_VALUES));
  return [
    swaps.map(([place, odd]) => {
      let seen = 0;
      return JSON.stringify(JSON.parse(text, (_, value) => (seen++ === place ? odd : value))) ?? '';
    }),
  ];
}

/** However it is damaged, a text is refused, or gives records that the server would take. */
export async function expectSurvivesDamage(text: string, numRuns = 120) {
  const targets = RULE_SETS.map((rules) => target(rules));
  const damaged = fc.oneof(damageToText(text), ...damageToValues(text));
  await fc.assert(
    fc.asyncProperty(damaged, fc.nat(targets.length - 1), async (broken, which) => {
      const { pieces, files } = await planImport([{ file: 'file', text: broken }], targets[which]);
      if (pieces.length === 0) expect(files[0].refusal ?? files[0].warnings[0]).toBeDefined();
      for (const record of pieces.flatMap(({ records }) => records)) {
        const stored = recordSchema.parse(record);
        expect(recordProblem(stored) ?? rulesProblem(stored, targets[which].rules)).toBeNull();
      }
    }),
    { seed: 10, numRuns },
  );
}
