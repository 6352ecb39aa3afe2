import type { PrepPage } from '../records/page';

/** Whether a page has nothing but its headings, as a new night's has. */
export function isBlank({ markdown }: PrepPage): boolean {
  return !/^(?!## )[ \t]*\S/m.test(markdown);
}
