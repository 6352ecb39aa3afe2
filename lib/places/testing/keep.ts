import { recordSchema } from '../../prep/records';

export function rectangle(left: number, top: number, width: number, height: number) {
  return [
    [left, top],
    [left + width, top],
    [left + width, top + height],
    [left, top + height],
  ];
}

function room(id: string, key: string, name: string, outline: number[][], exits: object[] = []) {
  const sectionId = ['crypt', 'well'].includes(id) ? 'vaults' : 'halls';
  const numbered = exits.map((exit, place) => ({ id: `exit${place + 1}`, ...exit }));
  return { kind: 'room', id, siteId: 'keep', sectionId, key, name, outline, exits: numbered };
}

function group(id: string, name: string, creatureId: string, count: string, post: object) {
  return {
    kind: 'group',
    id,
    siteId: 'keep',
    name,
    members: [{ id: 'line', creatureId, count }],
    ...post,
  };
}

/**
 * out - 1 gate - 2 hall - 3 barracks
 *                  |          |
 *              4 kitchen - 5 chapel ~ 6 vault     (~ is secret)
 *                  |
 *               7 crypt > 8 well                  (down the stairs; > is one-way)
 */
export function keepRecords(creatureId = 'goblin') {
  const siteId = 'keep';
  return [
    { kind: 'site', id: siteId, name: 'Rook Keep', secondRoster: 'Night' },
    { kind: 'level', id: 'ground', siteId, name: 'Ground floor', number: 1 },
    { kind: 'level', id: 'below', siteId, name: 'Below', number: 2 },
    { kind: 'section', id: 'halls', siteId, levelId: 'ground', name: 'The halls' },
    { kind: 'section', id: 'vaults', siteId, levelId: 'below', name: 'The vaults' },
    room('gate', '1', 'Gatehouse', rectangle(2, 4, 4, 3), [{ toId: null }, { toId: 'hall' }]),
    room('hall', '2', 'Great hall', rectangle(9, 2, 8, 7), [
      { toId: 'barracks' },
      { toId: 'kitchen', type: 'opening' },
    ]),
    room('barracks', '3', 'Barracks', rectangle(17, 3, 6, 5), [{ toId: 'chapel', isStuck: true }]),
    room('kitchen', '4', 'Kitchen', rectangle(8, 12, 5, 4), [
      { toId: 'chapel', isLocked: true },
      { toId: 'crypt', type: 'stairs' },
    ]),
    room('chapel', '5', 'Chapel', rectangle(18, 11, 5, 7), [{ toId: 'vault', isSecret: true }]),
    room('vault', '6', 'Hidden vault', rectangle(26, 16, 3, 3)),
    room('crypt', '7', 'Crypt', rectangle(4, 4, 9, 5), [{ toId: 'well', isOneWay: true }]),
    room('well', '8', 'Dry well', rectangle(16, 5, 3, 3)),
    group('guards', 'Guards', creatureId, '4', {
      roomId: 'barracks',
      second: { roomId: 'gate', mobility: 'mostlyStationary' },
    }),
    group('watch', 'Watch', creatureId, '2', {
      roomId: 'kitchen',
      mobility: 'patrol',
      routeIds: ['chapel', 'barracks', 'hall'],
    }),
    group('priests', 'Priests', creatureId, '1d4', {
      roomId: 'chapel',
      mobility: 'mostlyStationary',
    }),
    group('sleeper', 'Sleeper', creatureId, '1', { roomId: 'crypt', mobility: 'stationary' }),
  ].map((record) => recordSchema.parse(record));
}

export function keepPrep(...changed: object[]) {
  const records = [...keepRecords(), ...changed.map((record) => recordSchema.parse(record))];
  return new Map(records.map((record) => [record.id, record]));
}
