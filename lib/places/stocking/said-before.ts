/** Dice in a starter's line give it other figures each time, and it is still the same line. */
function withoutFigures(text: string): string {
  return text.replace(/\d+/g, '#');
}

export function isSaidIn(texts: readonly string[], line: string): boolean {
  const words = withoutFigures(line);
  return texts.some((text) => withoutFigures(text).includes(words));
}
