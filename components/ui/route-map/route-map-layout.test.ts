import fc from 'fast-check';
import { expect, test } from 'vitest';
import { curvesOf, distance, markerRadius, pointsAlong, projectionOf } from './route-map-layout';
import { letterNames, overlap, squareAround } from './route-map-names';

const BOX = { width: 50, height: 30 };
const at = (id, x, y) => ({ id, name: id, x, y, look: 'visited' });

test('no name covers another or a marker, or leaves the map', () => {
  const place = fc.record({
    name: fc.oneof(fc.lorem({ maxCount: 12 }), fc.constant('W'.repeat(120))),
    x: fc.nat(100),
    y: fc.nat(60),
  });
  const property = fc.property(
    fc.array(place, { minLength: 1, maxLength: 100, size: 'max' }),
    fc.constantFrom(BOX, { width: 28, height: 17 }),
    fc.constantFrom('frame', 'places'),
    (given, box, fit) => {
      const { toBox } = projectionOf(given, box, fit);
      const places = given.map((each, id) => ({ ...at(`${id}`), ...each, ...toBox(each) }));
      const radius = markerRadius(places);
      const names = [...letterNames(places, { box, radius, trodden: [] })];
      if (places.length === 1) expect(names).toHaveLength(1);
      for (const [id, name] of names) {
        const others = [
          ...names.filter(([other]) => other !== id).map(([, area]) => area),
          ...places.filter((each) => each.id !== id).map((each) => squareAround(each, radius)),
        ];
        expect(others.some((area) => overlap(name, area))).toBe(false);
        const { x, y, width, height } = name;
        expect(Math.min(x, y, box.width - x - width, box.height - y - height)).toBeGreaterThan(0);
      }
    },
  );
  fc.assert(property, { seed: 6, numRuns: 25 });
});

test('a way bends round a place that it does not call at', () => {
  const places = [at('a', 10, 15), at('b', 20, 15), at('c', 30, 15)];
  const [curve] = curvesOf([{ from: 'a', to: 'c', look: 'plain' }], places, BOX);
  const nearest = Math.min(...pointsAlong(curve, 0.5).map((point) => distance(point, places[1])));
  expect(nearest).toBeGreaterThan(1.4);
});

test('a way listed from both ends is drawn once, and one to nowhere not at all', () => {
  const ways = [
    { from: 'a', to: 'b', look: 'plain', isOneWay: true },
    { from: 'b', to: 'a', look: 'walked', isOneWay: true },
    { from: 'a', to: 'gone', look: 'plain' },
  ];
  const curves = curvesOf(ways, [at('a', 10, 15), at('b', 20, 15)], BOX);
  expect(curves.map(({ way }) => way)).toEqual([
    { from: 'a', to: 'b', look: 'walked', isOneWay: false },
  ]);
});
