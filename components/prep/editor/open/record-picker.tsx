import { Command } from 'cmdk';
import { useState, type ReactElement } from 'react';
import { Dialog } from '@/components/ui/dialog';
import { Input } from '@/components/ui/field';
import { usePrepStore } from '@/lib/client/prep/use-prep-store';
import type { PrepRecord } from '@/lib/prep/records';
import { useLinkChoices, type LinkChoice } from '../../links/use-link-choices';

interface RecordPickerProps {
  onSave(record: PrepRecord & { name: string }): boolean;
  onClose(): void;
}

export function RecordPicker({ onSave, onClose }: RecordPickerProps): ReactElement {
  const store = usePrepStore();
  const [query, setQuery] = useState('');
  const choices = useLinkChoices(query).filter(({ isNew }) => !isNew);

  async function pick(choice: LinkChoice): Promise<void> {
    const id = choice.choose() ?? '';
    // A room is offered by its name alone.
    if (id && !store.view.records.has(id)) await store.saved.loadIds([id]);
    const record = store.view.records.get(id);
    if (record && 'name' in record && onSave(record)) onClose();
  }

  return (
    <Dialog title="Place a record in the page" onClose={onClose}>
      <Command label="Find it by name" shouldFilter={false}>
        <Command.Input asChild value={query} onValueChange={setQuery}>
          <Input placeholder="An NPC, a fight, a check, an image…" />
        </Command.Input>
        <Command.List className="mt-2">
          {choices.map((choice) => (
            <Command.Item
              key={choice.key}
              value={choice.key}
              onSelect={() => void pick(choice)}
              className="data-[selected=true]:bg-raised flex cursor-pointer gap-3 rounded-md px-2.5 py-1.5"
            >
              <span className="grow truncate">{choice.name}</span>
              <span className="text-faint text-xs leading-5">{choice.hint}</span>
            </Command.Item>
          ))}
        </Command.List>
        {choices.length === 0 && <p className="text-faint px-2.5">Nothing has that name.</p>}
      </Command>
    </Dialog>
  );
}
