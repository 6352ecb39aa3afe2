import { capitalised } from '../words';
import type { Naming } from './contract';
import { isProper, patternOf } from './rename-text';

/** How a sentence speaks of it: "the Wickling", "Grik". */
export function mentionOf(naming: Naming): string {
  return isProper(naming) ? naming.name : `the ${bare(naming)}`;
}

function bare({ name }: Naming): string {
  return name.replace(/^the /i, '');
}

/**
 * Carries a change of name into the GM's own text. Only the whole name, in its own capitals, is
 * replaced: any other word may have been chosen on purpose.
 */
export function withNewName(text: string, from: Naming, to: Naming): string {
  const old = new RegExp(
    String.raw`(?<![\p{L}-])([Tt]he )?${patternOf(bare(from))}(?![\p{L}-])`,
    'gu',
  );
  return text.replace(old, (_, article: string | undefined, at: number) => {
    if (!article && !isProper(from)) return bare(to);
    const opensSentence = /(?:^|[.!?:]\s+|\n)$/.test(text.slice(0, at));
    return opensSentence ? capitalised(mentionOf(to)) : mentionOf(to);
  });
}
