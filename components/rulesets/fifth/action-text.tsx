import type { ReactElement } from 'react';
import { findToHit } from '@/lib/rulesets/fifth/reader';
import { findSpellNames } from '@/lib/rulesets/fifth/spells/find-spell-names';
import { D20Roll } from './d20-roll';
import { LiveText } from './live-text';
import { SpellName } from './spell-name';

interface ActionTextProps {
  text: string;
  /** Names its rolls in the log: "Goblin: Scimitar". */
  label: string;
}

/** An action's prose, in which the dice and each "+4 to hit" roll, and spells have their cards. */
export function ActionText({ text: printed, label }: ActionTextProps): ReactElement {
  const text = printed.replace(/\n+/g, '\n').replace(/^- /gm, '• ');
  const bonuses = findToHit(text).map(({ start, end, bonus }) => ({
    start,
    end,
    node: <D20Roll bonus={bonus} label={`${label}, to hit`} />,
  }));
  const spells = findSpellNames(text).map(({ start, end }) => ({
    start,
    end,
    node: <SpellName name={text.slice(start, end)} />,
  }));
  return (
    <span className="whitespace-pre-line">
      <LiveText text={text} label={label} parts={[...bonuses, ...spells]} />
    </span>
  );
}
