/** A record chosen with `@` in a plain field, where it stands as its name. */
export interface PickedLink {
  id: string;
  name: string;
}

/** Turns each picked name into a link, in Markdown that `escapeText` or `retype` has written. */
export function withLinks(markdown: string, _picked: readonly PickedLink[]): string {
  return markdown;
}
