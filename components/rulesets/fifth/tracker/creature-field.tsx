'use client';

import { useState, type ReactElement } from 'react';
import { readNumberedQuery, searchCreatures } from '@/components/table/creature-query';
import { useListedFigures } from '@/components/table/fight-view';
import { PickList } from '@/components/ui/pick-list';
import { useCreatureList } from '@/lib/client/use-library';

const MOST_MATCHES = 5;

export interface ChosenCreature {
  creatureId: string;
  count: number;
  initiative: null;
}

interface CreatureFieldProps {
  /** It takes a number too: "8 wolves". */
  isCounted: boolean;
  onChoose: (creature: ChosenCreature | undefined) => void;
}

/** What is summoned, or what someone turns into. Typing again takes the choice back. */
export function CreatureField({ isCounted, onChoose }: CreatureFieldProps): ReactElement {
  const creatures = useCreatureList()?.creatures;
  const figuresOf = useListedFigures();
  const [text, setText] = useState('');
  const [isChosen, setIsChosen] = useState(false);
  const { count, name } = readNumberedQuery(text);
  const matches = name === '' || isChosen ? [] : searchCreatures(creatures ?? [], name);

  return (
    <PickList
      autoFocus
      label={isCounted ? 'What, and how many' : 'Into what'}
      placeholder={isCounted ? 'What, and how many: 4 wolves' : 'Into what: brown bear'}
      text={text}
      items={matches
        .slice(0, MOST_MATCHES)
        .map((each) => ({ key: each.id, name: each.name, detail: figuresOf(each).line }))}
      none={isChosen || !creatures ? '' : 'The bestiary has nothing of that name.'}
      onType={(typed) => {
        setText(typed);
        setIsChosen(false);
        onChoose(undefined);
      }}
      onPick={({ key, name: picked }) => {
        setText(isCounted ? `${count} ${picked}` : picked);
        setIsChosen(true);
        onChoose({ creatureId: key, count: isCounted ? count : 1, initiative: null });
      }}
    />
  );
}
