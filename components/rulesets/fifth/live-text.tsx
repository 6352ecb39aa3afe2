import { Fragment, type ReactElement, type ReactNode } from 'react';
import { ConditionName } from '@/components/table/condition-name';
import { DiceText } from '@/components/table/rollable';
import { CONDITIONS } from '@/lib/rulesets/fifth/conditions';

/** A stretch of the text, and what stands in its place. */
export interface LivePart {
  start: number;
  end: number;
  node: ReactNode;
}

const CONDITION_WORD = new RegExp(
  `\\b(?:${CONDITIONS.map(({ name }) => name).join('|')}|exhausted)\\b`,
  'gi',
);

/** The first mention of each, or a paragraph about one would be all underlines. */
function conditionsIn(text: string): LivePart[] {
  const seen = new Set<string>();
  return [...text.matchAll(CONDITION_WORD)].flatMap(({ 0: word, index: start }) => {
    const name = word.toLowerCase().replace('exhausted', 'exhaustion');
    if (seen.has(name)) return [];
    seen.add(name);
    const node = <ConditionName name={name}>{word}</ConditionName>;
    return { start, end: start + word.length, node };
  });
}

interface LiveTextProps {
  text: string;
  /** Names its rolls in the log. */
  label: string;
  /** Whatever else in it is live. None may overlap another, or a condition's name. */
  parts?: LivePart[];
}

/** Rules prose, in which dice roll and conditions have their cards. */
export function LiveText({ text, label, parts = [] }: LiveTextProps): ReactElement {
  const all = [...parts, ...conditionsIn(text)].sort((a, b) => a.start - b.start);
  return (
    <>
      {all.map(({ start, node }, index) => (
        <Fragment key={start}>
          <DiceText text={text.slice(all[index - 1]?.end ?? 0, start)} label={label} />
          {node}
        </Fragment>
      ))}
      <DiceText text={text.slice(all.at(-1)?.end ?? 0)} label={label} />
    </>
  );
}
