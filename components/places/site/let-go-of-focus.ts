/** Enter takes the party into the room just opened, and would otherwise press the last button clicked. */
export function letGoOfFocus(): void {
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
}
