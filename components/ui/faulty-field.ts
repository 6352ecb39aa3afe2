import { sameName } from '@/lib/engine/words';

const CONTROLS = 'input:not([hidden]), select, textarea';

function nameOf(element: Element): string {
  return element.getAttribute('aria-label') ?? element.querySelector('.label')?.textContent ?? '';
}

/** "Approach 2, skill" is what is labelled Skill, in what is labelled Approach 2. */
function partNamed(form: Element, place: string): Element {
  return place.split(', ').reduce((scope, name) => {
    const parts = [...scope.querySelectorAll('[aria-label], label')];
    return parts.find((part) => sameName(nameOf(part), name)) ?? scope;
  }, form);
}

/** The field that a fault is about, by the words that tell the GM where it is. A name comes first. */
export function faultyField(form: Element, place: string, isName: boolean): HTMLElement | null {
  if (isName) return form.querySelector(CONTROLS);
  const part = place ? partNamed(form, place) : form;
  if (part instanceof HTMLElement && part.matches(CONTROLS)) return part;
  const marked = part.querySelector<HTMLElement>('[aria-invalid=true]');
  if (marked || part === form) return marked;
  // A choice from a list is never wrong, so the fault is in the number that goes with it.
  const isChoice = part.matches('label:has(select)');
  const number = isChoice && part.parentElement?.nextElementSibling?.querySelector('input');
  return number || part.querySelector<HTMLElement>(CONTROLS);
}

/** Gives the way to take the mark off again. A field that marks itself is left to it. */
export function markField(field: HTMLElement | null): (() => void) | undefined {
  if (!field || field.ariaInvalid === 'true') return undefined;
  field.ariaInvalid = 'true';
  return () => void (field.ariaInvalid = 'false');
}

export function goToField(field: HTMLElement | null): void {
  const fold = field?.closest('details');
  if (fold) fold.open = true;
  field?.focus({ preventScroll: true });
  field?.scrollIntoView({ block: 'nearest' });
}
