import sharp from 'sharp';

const PIXELS_A_SQUARE = 23;
export const SQUARES_ACROSS = 40;

/** Green in these outlines and magenta elsewhere, so that any red in a cut-out is a leak. */
export function paintFloors(open: number[][][], hidden: number[][][] = []) {
  const shapes = (outlines, fill) =>
    outlines.map((outline) => `<polygon points="${outline.join(' ')}" fill="${fill}"/>`).join('');
  const side = PIXELS_A_SQUARE * SQUARES_ACROSS;
  const box = `0 0 ${SQUARES_ACROSS} ${SQUARES_ACROSS}`;
  const drawing = `<svg xmlns="http://www.w3.org/2000/svg" width="${side}" height="${side}" viewBox="${box}">
    <rect width="100%" height="100%" fill="#f0f"/>${shapes(open, '#0c0')}${shapes(hidden, '#f0f')}
  </svg>`;
  return sharp(Buffer.from(drawing)).png().toBuffer();
}

/** What someone who ignored the alpha channel would find, in squares of floor and in levels of red. */
export async function coloursOf(image: Buffer) {
  const pixels = await sharp(image).removeAlpha().raw().toBuffer();
  const alpha = await sharp(image).ensureAlpha().extractChannel(3).raw().toBuffer();
  let [green, magenta, reddestShown] = [0, 0, 0];
  for (let place = 0; place < alpha.length; place++) {
    const [r, g, b] = pixels.subarray(place * 3, place * 3 + 3);
    if (alpha[place] > 0 && g > 150) green += 1;
    if (Math.min(r, b) > g + 8) magenta += 1;
    if (alpha[place] > 0) reddestShown = Math.max(reddestShown, r);
  }
  return { squares: green / PIXELS_A_SQUARE ** 2, magenta, reddestShown };
}
