import type { Page } from '@playwright/test';

/** Moves the mouse to a point of the GM's map, given in squares. */
async function pointAt(page: Page, square: number[]) {
  const layer = page
    .getByRole('group', { name: /^Map of / })
    .locator('svg > g')
    .first();
  const { x, y } = await layer.evaluate(
    (layer: SVGGElement, [x, y]) =>
      new DOMPoint(x, y).matrixTransform(layer.getScreenCTM()).toJSON(),
    square,
  );
  await page.mouse.move(x, y);
}

export async function dragOver(page: Page, ...stops: number[][]) {
  for (const [place, stop] of stops.entries()) {
    await pointAt(page, stop);
    if (place === 0) await page.mouse.down();
  }
  await page.mouse.up();
}
