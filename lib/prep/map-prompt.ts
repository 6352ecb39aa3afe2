import { capitalised } from '@/lib/engine/words';
import type { PlannedFight } from './records/planned-fight';

type BattleMap = PlannedFight['map'];

/** Without this an image model draws one room from close by, with nowhere to move. */
const VIEW = 'Wide view from far overhead, small features, open ground between.';
const CLOSING = 'No people, grid lines or text.';

/** A GM's words without the stop or comma that they may have ended on. */
const bare = (words: string): string => words.trim().replace(/[\s.,;:]+$/, '');

function asSentence(words: string): string {
  const sentence = capitalised(words);
  return /[.!?]["'”’)]?$/.test(sentence) ? sentence : `${sentence}.`;
}

function describePlace({ place, features }: BattleMap): string {
  const things = features.map(bare).filter(Boolean).join(', ');
  return [bare(place), things].filter(Boolean).join(': ');
}

/** What to give an image model. The opening is the campaign's, so that its maps match. */
export function mapPrompt(opening: string, map: BattleMap): string {
  const sentences = [opening.trim(), describePlace(map), VIEW, CLOSING];
  return sentences.filter(Boolean).map(asSentence).join(' ');
}

/** One to a line, or parted by commas if they were all typed on one. */
export function featuresIn(typed: string): string[] {
  const parts = typed.trim().split(typed.trim().includes('\n') ? '\n' : /[,;]/);
  return parts.map((part) => bare(part.replace(/^\s*[-*•]\s/, ''))).filter(Boolean);
}
