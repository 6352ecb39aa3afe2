const WAIT_MS = 8000;
const LOOK_EVERY_MS = 100;
const GLOW_MS = 2000;

let looking: ReturnType<typeof setInterval> | undefined;

function squeezed(text: string): string {
  return text.replace(/[\s…]/g, '').toLowerCase();
}

/** The innermost line or paragraph of the page that holds the words. */
function holderOf(words: string): Element | undefined {
  const holders = [
    ...document.querySelectorAll('main :is(p, li, tr, h2, h3, h4, dd, b, a)'),
  ].filter((element) => squeezed(element.textContent ?? '').includes(words));
  return holders.find((holder, index) => !holder.contains(holders[index + 1] ?? null));
}

/** Once the page at `path` has opened and loaded, brings these words into view and lights them. */
export function reveal(path: string, words: string): void {
  const wanted = squeezed(words);
  const [pathname] = path.split('?');
  const giveUpAt = performance.now() + WAIT_MS;
  clearInterval(looking);
  if (wanted === '') return;
  looking = setInterval(() => {
    const holder = window.location.pathname === pathname ? holderOf(wanted) : undefined;
    if (holder || performance.now() > giveUpAt) clearInterval(looking);
    const glow = 'color-mix(in srgb, var(--amber) 30%, transparent)';
    holder?.scrollIntoView({ block: 'center' });
    holder?.animate({ backgroundColor: [glow, glow, 'transparent'] }, GLOW_MS);
  }, LOOK_EVERY_MS);
}
