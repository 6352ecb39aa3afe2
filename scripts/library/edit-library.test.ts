import { expect, test } from 'vitest';
import { buildCreature } from '@/lib/engine/reskin/own-creature';
import { creatureSchema } from '@/lib/prep/records/creature';
import { applyChanges } from '@/lib/rulesets/fifth/reskin/apply-changes';
import { everyAction } from '@/lib/rulesets/fifth/reskin/every-action';
import { EVERY_FIGURE, withTyped } from '@/lib/rulesets/fifth/reskin/figures';
import { fifth } from '@/lib/rulesets/fifth/rules';
import { buildLibrary } from './fifth-library';

const { creatures } = buildLibrary();

test('every figure of every creature can be typed again as it is shown', () => {
  const faults = creatures.flatMap((base) => {
    const bases = { block: base, original: base };
    return EVERY_FIGURE.flatMap((figure) => {
      const shown = figure.write(base);
      try {
        const again = figure.write(applyChanges(bases, withTyped(bases, {}, figure, shown)));
        return again === shown ? [] : `${base.name}: "${shown}" became "${again}"`;
      } catch (fault) {
        return `${base.name}: ${fault.message}`;
      }
    });
  });
  expect(faults).toEqual([]);
});

const WORDS = ['name', 'text', 'label', 'when', 'note'];
const rulesOf = (action) =>
  JSON.stringify(action, (key, value) => {
    if (WORDS.includes(key)) return undefined;
    const isRecord = value?.constructor === Object;
    return isRecord ? Object.fromEntries(Object.entries(value).sort()) : value;
  });

test.each([
  ['Wickling', false],
  ['Grik the Lame', true],
  ["Death's-head", false],
  [undefined, false],
])('called %s, a creature keeps its rules when it is given an entry', (name, isProperName) => {
  const changed = creatures.flatMap((base) => {
    const built = (changes) => {
      const record = {
        kind: 'creature',
        id: 'own',
        name: name ?? base.name,
        isProperName,
        baseId: base.id,
        changes,
      };
      return everyAction(buildCreature(fifth, creatureSchema.parse(record), base).block);
    };
    const edited = built({ lairActions: [{ name: 'Hush', text: '' }] });
    const differing = built({}).filter((action, at) => rulesOf(action) !== rulesOf(edited[at]));
    return differing.map((action) => `${base.name}: ${action.name}`);
  });
  expect(changed).toEqual([]);
});
