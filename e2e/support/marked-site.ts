// A site in which everything can be told from everything else, in text and in pixels.
import sharp from 'sharp';

const SQUARES_ACROSS = 30;
const PIXELS_A_SQUARE = 24;

/** Players' maps are moved by whole squares, which leaves these fractions as they were. */
const FRACTIONS = {
  porch: 137,
  hall: 253,
  closet: 371,
  vault: 419,
  cellar: 563,
  tomb: 619,
  well: 787,
};
const SECRET_WAYS = { 'corridor to the vault': 841, 'door to the tomb': 907 };

const COLOURS = {
  porch: [0, 220, 0],
  hall: [220, 220, 0],
  closet: [220, 0, 220],
  vault: [0, 220, 220],
  'corridor to the vault': [220, 220, 220],
  rock: [0, 0, 220],
  "the GM's picture": [220, 0, 0],
};

export const ALIAS = 'The Quiet House';
const NAMES = ['Xanthic', 'Quorrel', 'Zymurgy', 'Vorpish', 'Wyrdling', 'Jorvask'];
// Each has six characters or more, or it would turn up by chance in a nonce or an id.
export const SECRET_WORDS = [...NAMES, 'zzsite', 'zzlevel', 'zzroom', 'zzgroup', 'K9ZQX7J'];

function outlineOf(name: string, left: number, top: number, width: number, height: number) {
  const part = FRACTIONS[name] / 1000;
  const corners = [
    [0, 0],
    [width, 0],
    [width, height],
    [0, height],
  ];
  return corners.map(([x, y]) => [left + x + part, top + y + part]);
}

const OUTLINES = {
  porch: outlineOf('porch', 2, 4, 4, 4),
  hall: outlineOf('hall', 9, 2, 9, 8),
  closet: outlineOf('closet', 10, 3, 3, 2),
  vault: outlineOf('vault', 23, 4, 4, 5),
  cellar: outlineOf('cellar', 8, 3, 7, 6),
  tomb: outlineOf('tomb', 19, 4, 5, 4),
  well: outlineOf('well', 9, 14, 4, 4),
};

const TO_THE_VAULT = [
  [18.253, 6.841],
  [23.419, 6.841],
];
const TO_THE_TOMB = [
  [15.563, 5.907],
  [19.619, 5.907],
];

export function markedRecords(imageId: string, playersImageId: string) {
  const siteId = 'zzsite';
  const picture = { imageId, playersImageId, squaresAcross: SQUARES_ACROSS };
  const level = (number: number, fields = {}) => [
    { kind: 'level', id: `zzlevel${number}`, siteId, number, name: 'Quorrel', ...fields },
    { kind: 'section', id: `part${number}`, siteId, levelId: `zzlevel${number}`, name: 'Zymurgy' },
  ];
  const room = (name: string, sectionId: string, exits: [string, object?][] = []) => ({
    kind: 'room',
    id: `zzroom-${name}`,
    siteId,
    sectionId,
    key: `K9ZQX7J${name[0]}`,
    name: `Vorpish ${name}`,
    markdown: 'Wyrdling spores.',
    outline: OUTLINES[name],
    exits: exits.map(([to, fields]) => ({ id: to, toId: `zzroom-${to}`, ...fields })),
  });
  const members = [{ id: 'line', creatureId: 'goblin', count: '2' }];
  return [
    { kind: 'site', id: siteId, name: 'Xanthic', alias: ALIAS },
    ...level(1, picture),
    ...level(2),
    room('porch', 'part1', [['hall']]),
    room('hall', 'part1', [
      ['vault', { isSecret: true, path: TO_THE_VAULT }],
      ['cellar', { type: 'stairs' }],
    ]),
    room('closet', 'part1'),
    room('vault', 'part1'),
    room('cellar', 'part2', [['tomb', { isSecret: true, path: TO_THE_TOMB }], ['well']]),
    room('tomb', 'part2'),
    room('well', 'part2'),
    { kind: 'group', id: 'zzgroup', siteId, name: 'Jorvask', members, roomId: 'zzroom-vault' },
  ];
}

export const PAINTED_SIZE = {
  width: SQUARES_ACROSS * PIXELS_A_SQUARE,
  height: 12 * PIXELS_A_SQUARE,
};

export function paint(whose: 'gm' | 'players') {
  const colour = (name: string) => `rgb(${COLOURS[whose === 'gm' ? "the GM's picture" : name]})`;
  const rooms = ['porch', 'hall', 'closet', 'vault'].map(
    (name) => `<polygon points="${OUTLINES[name].join(' ')}" fill="${colour(name)}"/>`,
  );
  const { width, height } = PAINTED_SIZE;
  const drawing = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 30 12">
    <rect width="30" height="12" fill="${colour('rock')}"/>
    <polyline points="${TO_THE_VAULT.join(' ')}" stroke="${colour('corridor to the vault')}"/>
    ${rooms.join('')}
  </svg>`;
  return sharp(Buffer.from(drawing)).png().toBuffer();
}

/** The rooms and secret ways that have a coordinate anywhere in this text. */
export function geometryIn(text: string) {
  const hasPoint = (digits: number) =>
    new RegExp(`\\d\\.\\d{3}, ?-?\\d+\\.${digits}\\b`).test(text);
  return Object.entries({ ...FRACTIONS, ...SECRET_WAYS }).flatMap(([name, digits]) =>
    hasPoint(digits) ? name : [],
  );
}

/** Whatever has so much as one pixel in these images, however transparent. */
export async function paintIn(images: Buffer[]) {
  const found = new Set<string>();
  const colours = Object.entries(COLOURS);
  for (const image of images) {
    const pixels = await sharp(image).removeAlpha().raw().toBuffer();
    for (let at = 0; at < pixels.length; at += 3) {
      const isNear = (level: number, channel: number) =>
        Math.abs(pixels[at + channel] - level) < 45;
      for (const [name, colour] of colours) if (colour.every(isNear)) found.add(name);
    }
  }
  return Object.keys(COLOURS).filter((name) => found.has(name));
}
