import { useRef, type ReactElement } from 'react';
import { AddButton } from '@/components/prep/editing/add-button';
import { Menu, MenuDivider, MenuItem } from '@/components/ui/menu';
import type { ActionList } from '@/lib/rulesets/fifth/creature';
import type { Wording } from '@/lib/rulesets/fifth/reskin/entries';
import { startersFor } from '@/lib/rulesets/fifth/reskin/starters';
import { useBlock } from './editing';

interface AddEntryProps {
  list: ActionList;
  /** "lair action". */
  noun: string;
  onAdd(wording: Wording): void;
}

/** Offers wordings that the tracker understands, so that nobody must know the phrasing. */
export function AddEntry({ list, noun, onAdd }: AddEntryProps): ReactElement {
  const { block, mention } = useBlock();
  const chosen = useRef<Wording>(undefined);

  // A closing menu takes focus back, which would close the new entry's editor.
  function addChosen(): void {
    const wording = chosen.current;
    chosen.current = undefined;
    if (wording) queueMicrotask(() => onAdd(wording));
  }

  return (
    <Menu
      onClosed={addChosen}
      trigger={
        <AddButton>
          Add {/^[aeiou]/.test(noun) ? 'an' : 'a'} {noun}
        </AddButton>
      }
    >
      {startersFor(list, block, mention).map(({ label, name, text }) => (
        <MenuItem key={label} onSelect={() => (chosen.current = { name, text })}>
          <span className="font-medium">{label}</span>{' '}
          <span className="text-soft line-clamp-1 w-88 max-w-[80vw] text-xs wrap-anywhere">
            {text}
          </span>
        </MenuItem>
      ))}
      <MenuDivider />
      <MenuItem onSelect={() => (chosen.current = { name: `New ${noun}`, text: '' })}>
        In my own words
      </MenuItem>
    </Menu>
  );
}
