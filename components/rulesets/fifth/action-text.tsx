import { Fragment, type ReactElement } from 'react';
import { DiceText } from '@/components/table/rollable';
import { findToHit } from '@/lib/rulesets/fifth/reader';
import { D20Roll } from './d20-roll';

interface ActionTextProps {
  text: string;
  /** Names its rolls in the log: "Goblin: Scimitar". */
  label: string;
}

/** An action's prose, in which the dice and each "+4 to hit" roll. */
export function ActionText({ text: printed, label }: ActionTextProps): ReactElement {
  const text = printed.replace(/\n+/g, '\n').replace(/^- /gm, '• ');
  const bonuses = findToHit(text);
  return (
    <span className="whitespace-pre-line">
      {bonuses.map(({ start, bonus }, index) => (
        <Fragment key={start}>
          <DiceText text={text.slice(bonuses[index - 1]?.end ?? 0, start)} label={label} />
          <D20Roll bonus={bonus} label={`${label}, to hit`} />
        </Fragment>
      ))}
      <DiceText text={text.slice(bonuses.at(-1)?.end ?? 0)} label={label} />
    </span>
  );
}
