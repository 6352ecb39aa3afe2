/** A pattern that matches this text and nothing else. Node 20 lacks `RegExp.escape`. */
export function literally(text: string): string {
  return text.replace(/[.*+?^${}()|[\]\\]/g, '\\$&');
}
