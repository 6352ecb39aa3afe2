import { expect, type Page } from '@playwright/test';

export async function expectNoScrolling(player: Page) {
  const scrollers = () =>
    [document.documentElement, ...document.querySelectorAll('main *')]
      .filter((box) => box.tagName === 'HTML' || getComputedStyle(box).overflowY === 'auto')
      .filter((box) => box.scrollHeight > box.clientHeight || box.scrollWidth > box.clientWidth)
      .map((box) => box.textContent);
  await expect.poll(() => player.evaluate(scrollers)).toEqual([]);
}
