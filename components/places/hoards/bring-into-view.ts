/**
 * A hoard or trap is added at the foot of the entry, but its card stands near the top.
 * The wait is for the dialog to hand the focus back, which scrolls too.
 */
export function bringIntoView(id: string): void {
  setTimeout(() => {
    document.querySelector(`[data-placed="${id}"]`)?.scrollIntoView({ block: 'nearest' });
  }, 100);
}
