import type { Move } from '../creature';
import { readMove } from './read-move';
import { tidy } from './tidy';

const WORD = String.raw`[A-Z][a-z'-]+`;
const HEADING = new RegExp(
  String.raw`(?<=[.:] )(?:[-•] |\d{1,2}[.):] )?(?!(?:Hit|Miss|Failure|Success)\b)(${WORD}(?: (?:${WORD}|of|the)){0,3})[.:] (?=[A-Z])`,
  'g',
);
const OFFERS_A_CHOICE = /\b(?:following|below|one of|choose|chooses|random)\b/i;

/** Named effects to choose from, as under a metallic dragon's breath weapons. */
export function readOptions(text: string): Move[] | undefined {
  const prose = tidy(text);
  const headings = [...prose.matchAll(HEADING)];
  if (headings.length < 2 || !OFFERS_A_CHOICE.test(prose.slice(0, headings[0]?.index))) {
    return undefined;
  }
  const options = headings.map(({ 0: heading, 1: name = '', index }, place) => {
    const own = prose.slice(index + heading.length, headings[place + 1]?.index).trim();
    return { name, text: own, reading: readMove(name, own) };
  });
  if (!options.some(({ reading }) => reading)) return undefined;
  return options.map(({ reading, ...words }) => ({ ...words, ...reading }));
}
