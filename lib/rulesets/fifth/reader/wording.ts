import { tidy } from './tidy';

/** Other ways to say a thing, each with the one way that the reader's patterns know. */
const REWORDINGS: [RegExp, string][] = [
  [/\bcannot\b/gi, "can't"],
  [/\bHP\b/gi, 'hit points'],
  [/(?<!\bspell )\bsave(s?)\b(?! DC)(?<!\b(?:successfully|that|who|it) saves)/gi, 'saving throw$1'],
  [/\b(?:ignites|catches fire|catch fire)(?=\.|,| and )/gi, 'is burning'],
  [/\bcontracts? a disease\b/gi, 'is diseased'],
];

/** The text as the patterns expect it. The GM never sees this, only what is read from it. */
export function plainWording(text: string): string {
  return REWORDINGS.reduce((prose, [other, plain]) => prose.replace(other, plain), tidy(text));
}
