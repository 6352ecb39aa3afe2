import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { npcSchema, TIES } from '../records/npc';
import { LABEL, layOutStanding, NODE } from './lay-out-standing';
import { proposeFavour } from './propose-favour';
import { bondsAmong, bondsAround, bondSentence, bondsOf, retie } from './standing';

/** cast({ Hester: 'owes Lemuel, rival Orla' }) */
function cast(ties) {
  return Object.entries(ties).map(([name, list]) => {
    const pairs = list ? list.split(', ').map((pair) => pair.split(' ')) : [];
    const standing = pairs.map(([tie, npcId]) => ({ tie, npcId }));
    return npcSchema.parse({ kind: 'npc', id: name, name, standing });
  });
}
const said = (bonds) => bonds.map(bondSentence);
const after = (npcs, changes) =>
  npcs.map((npc) => changes.find(({ id }) => id === npc.id)?.after ?? npc);

describe('ties', () => {
  test('a mutual tie starts with whoever is asked about, and a debt keeps its direction', () => {
    const npcs = cast({ Hester: 'owes Lemuel, rival Lemuel', Lemuel: '' });
    expect(said(bondsOf(npcs, 'Lemuel'))).toEqual([
      'Hester owes Lemuel',
      'Lemuel is a rival of Hester',
    ]);
  });

  test('a mutual tie stored twice is one, and two debts are two', () => {
    const npcs = cast({ Hester: 'kin Lemuel, owes Lemuel', Lemuel: 'kin Hester, owes Hester' });
    expect(bondsAmong(npcs).map(({ tie }) => tie)).toEqual(['kin', 'owes', 'owes']);
  });

  test('ties to oneself or to someone deleted are left out', () => {
    expect(bondsAmong(cast({ Hester: 'loves Hester, fears Gone' }))).toEqual([]);
  });

  test('a circle takes in the ties among its people, and goes no further', () => {
    const npcs = cast({ A: 'ally B, ally C', B: 'owes C, fears D', C: '', D: '' });
    expect(said(bondsAround(npcs, 'A'))).toEqual([
      'A is an ally of B',
      'A is an ally of C',
      'B owes C',
    ]);
  });

  test('a mutual tie is removed from either page, wherever it is stored', () => {
    const npcs = cast({ Hester: 'kin Lemuel, fears Gone', Lemuel: 'kin Hester, owes Hester' });
    const left = after(npcs, retie(bondsOf(npcs, 'Lemuel')[0], null));
    expect(said(bondsAmong(left))).toEqual(['Lemuel owes Hester']);
    expect(left[0].standing).toEqual([{ npcId: 'Gone', tie: 'fears' }]);
  });

  test('turning a tie round moves it, and adding one twice stores it once', () => {
    const npcs = cast({ Hester: 'owes Lemuel', Lemuel: 'owes Hester' });
    const [hester, lemuel] = npcs;
    const changes = retie(bondsAmong(npcs)[0], { from: lemuel, to: hester, tie: 'owes' });
    expect(after(npcs, changes).map(({ standing }) => standing)).toEqual([
      [],
      [{ npcId: 'Hester', tie: 'owes' }],
    ]);
  });
});

describe('proposals', () => {
  const proposed = (ties, by) =>
    Object.fromEntries(proposeFavour(cast(ties), 'Hob', by).map((one) => [one.npc.name, one.by]));

  test.each([
    ['ally', 3],
    ['loves', 3],
    ['serves', 3],
    ['kin', 2],
    ['owes', 2],
    ['rival', -2],
    ['fears', -2],
    ['enemy', -3],
  ])('three points with Hob move one whose tie is "%s" by %i', (tie, by) => {
    expect(proposed({ Hob: '', Orla: `${tie} Hob` }, 3)).toEqual({ Orla: by });
    expect(proposed({ Hob: '', Orla: `${tie} Hob` }, -3)).toEqual({ Orla: -by });
  });

  test('of Hob’s own ties, only the mutual ones move anybody', () => {
    const ties = { Hob: 'enemy A, loves B, owes C', A: '', B: '', C: '' };
    expect(proposed(ties, 1)).toEqual({ A: -1 });
  });

  test('word travels one tie, and no shift proposes nothing', () => {
    const ties = { Hob: 'ally A', A: 'ally B', B: '' };
    expect(proposed(ties, 1)).toEqual({ A: 1 });
    expect(proposed(ties, 0)).toEqual({});
  });

  test('several ties add up, never past the shift itself, and may cancel', () => {
    const ties = { Hob: '', A: 'kin Hob, rival Hob', B: 'ally Hob, loves Hob' };
    expect(proposed(ties, 2)).toEqual({ B: 2 });
  });

  test('the reasons read on from the name of whoever would move', () => {
    const [{ reasons }] = proposeFavour(cast({ Hob: 'kin Orla', Orla: 'owes Hob' }), 'Hob', 1);
    expect(reasons).toEqual(['is kin to Hob', 'owes Hob']);
  });
});

describe('the graph', () => {
  const person = fc.nat(29);
  const anyCast = fc
    .array(fc.tuple(person, fc.constantFrom(...TIES), person), { maxLength: 40, size: 'max' })
    .map((ties) => {
      const own = (number) =>
        ties.filter(([from]) => from === number).map(([, tie, to]) => `${tie} p${to}`);
      const numbers = [...Array(30).keys()];
      return cast(Object.fromEntries(numbers.map((n) => [`p${n}`, own(n).join(', ')])));
    });
  const box = ({ x, y }, width, height) => ({
    left: x - width / 2,
    right: x + width / 2,
    top: y - height / 2,
    bottom: y + height / 2,
  });
  const overlap = (a, b) =>
    a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

  test('draws every tie once, with no name or label over another or off the edge', () => {
    const property = fc.property(anyCast, (npcs) => {
      const bonds = bondsAmong(npcs);
      const layouts = layOutStanding(bonds);
      const drawn = layouts.flatMap(({ lines }) => lines.flatMap((line) => line.bonds));
      expect(said(drawn).sort()).toEqual(said(bonds).sort());
      for (const { people, lines, width, height } of layouts) {
        const boxes = [
          ...people.map((at) => box(at, NODE.width, NODE.height)),
          ...lines.map((line) => box(line.labelAt, LABEL.width, LABEL.height * line.bonds.length)),
        ];
        expect(boxes.filter((a) => boxes.some((b) => a !== b && overlap(a, b)))).toEqual([]);
        expect(
          boxes.filter((a) => a.left < 0 || a.top < 0 || a.right > width || a.bottom > height),
        ).toEqual([]);
        for (const { halves } of lines) {
          const across = halves.flat().map(({ x }) => x);
          expect(across).toEqual(across.toSorted((a, b) => a - b));
        }
      }
    });
    fc.assert(property, { seed: 1, numRuns: 20 });
  });

  test('is the same whatever order the NPCs arrive in', () => {
    const property = fc.property(anyCast, (npcs) => {
      const reversed = layOutStanding(bondsAmong(npcs.toReversed()));
      expect(reversed).toEqual(layOutStanding(bondsAmong(npcs)));
    });
    fc.assert(property, { seed: 2, numRuns: 5 });
  });

  test('draws six people in a row tighter than three, to fit a laptop', () => {
    const widthOf = (ties) => layOutStanding(bondsAmong(cast(ties)), 'A')[0].width;
    const three = { A: 'ally B', B: 'ally C', C: '' };
    expect(widthOf(three)).toBe(632);
    expect(widthOf({ ...three, C: 'ally D', D: 'ally E', E: 'ally F', F: '' })).toBe(1222);
  });

  test('starts from the NPC whose page it is on', () => {
    const bonds = bondsAmong(cast({ A: 'ally B, ally C', B: '', C: '' }));
    const [{ people }] = layOutStanding(bonds, 'C');
    expect(people.toSorted((a, b) => a.x - b.x).map(({ npc }) => npc.id)).toEqual(['C', 'A', 'B']);
  });
});
