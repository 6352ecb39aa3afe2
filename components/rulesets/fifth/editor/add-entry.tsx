import { DropdownMenu } from 'radix-ui';
import { useRef, type ReactElement } from 'react';
import { AddButton } from '@/components/prep/editing/add-button';
import { MenuDivider, MenuItem } from '@/components/ui/menu';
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
    <DropdownMenu.Root modal={false}>
      <DropdownMenu.Trigger asChild>
        <AddButton>
          Add {/^[aeiou]/.test(noun) ? 'an' : 'a'} {noun}
        </AddButton>
      </DropdownMenu.Trigger>
      <DropdownMenu.Portal>
        <DropdownMenu.Content
          align="end"
          sideOffset={4}
          collisionPadding={8}
          onCloseAutoFocus={addChosen}
          className="floating w-96 max-w-[90vw] p-1"
        >
          {startersFor(list, block, mention).map(({ label, name, text }) => (
            <MenuItem key={label} onSelect={() => (chosen.current = { name, text })}>
              <span className="font-medium">{label}</span>{' '}
              <span className="text-soft line-clamp-1 text-xs wrap-anywhere">{text}</span>
            </MenuItem>
          ))}
          <MenuDivider />
          <MenuItem onSelect={() => (chosen.current = { name: `New ${noun}`, text: '' })}>
            In my own words
          </MenuItem>
        </DropdownMenu.Content>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  );
}
