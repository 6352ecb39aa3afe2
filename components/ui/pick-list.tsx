'use client';

import clsx from 'clsx';
import { useId, useState, type KeyboardEvent, type ReactElement, type ReactNode } from 'react';
import { Input } from './field';

export interface Pick {
  key: string;
  name: ReactNode;
  detail: string;
}

interface PickListProps<Item extends Pick> {
  label: string;
  placeholder: string;
  text: string;
  items: readonly Item[];
  /** Said when something is typed and there are no items. */
  none: string;
  autoFocus?: boolean;
  onType: (text: string) => void;
  onPick: (item: Item) => void;
}

/** A field with its matches under it. The arrow keys walk them, and Enter or a click takes one. */
export function PickList<Item extends Pick>(props: PickListProps<Item>): ReactElement {
  const { label, placeholder, text, items, none, autoFocus, onType, onPick } = props;
  const id = useId();
  const [place, setPlace] = useState(0);
  const isOpen = items.length > 0;

  function onKeyDown(event: KeyboardEvent): void {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const item = items[place];
    if (step) setPlace(Math.max(0, Math.min(place + step, items.length - 1)));
    else if (event.key === 'Enter' && item) onPick(item);
    else return;
    event.preventDefault();
  }

  return (
    <div className="grid grid-cols-1 gap-1.5">
      <Input
        autoFocus={autoFocus}
        role="combobox"
        aria-label={label}
        aria-expanded={isOpen}
        aria-controls={isOpen ? id : undefined}
        aria-activedescendant={isOpen ? `${id}-${place}` : undefined}
        placeholder={placeholder}
        value={text}
        onKeyDown={onKeyDown}
        onChange={({ target }) => {
          onType(target.value);
          setPlace(0);
        }}
      />
      {isOpen && (
        <ul id={id} role="listbox" aria-label={label}>
          {items.map((item, index) => (
            <li
              key={item.key}
              id={`${id}-${index}`}
              role="option"
              aria-selected={index === place}
              onMouseDown={(event) => event.preventDefault()}
              onClick={() => onPick(item)}
              className={clsx(
                'flex cursor-pointer items-baseline gap-3 rounded-md px-2.5 py-1.5',
                index === place
                  ? 'bg-amber/10 shadow-[inset_3px_0_var(--amber)]'
                  : 'hover:bg-raised',
              )}
            >
              <b className="grow truncate">{item.name}</b>
              <span className="text-soft shrink-0 text-[13px] tabular-nums">{item.detail}</span>
            </li>
          ))}
        </ul>
      )}
      {!isOpen && text.trim() !== '' && none && (
        <p className="text-soft px-2.5 text-[13px]">{none}</p>
      )}
    </div>
  );
}
