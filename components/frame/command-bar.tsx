'use client';

import { Command } from 'cmdk';
import { useRef, useState, type KeyboardEvent, type ReactElement } from 'react';
import { usePanels } from '@/components/rulesets/use-panels';
import { HelpButton, openHelp } from '@/components/help/help-button';
import { Kbd } from '@/components/ui/kbd';
import { useHotkeys } from '@/lib/client/use-hotkeys';
import { lookedUp } from '@/lib/client/use-reference';
import { ReferenceDialog } from './reference-dialog';
import { Suggestions } from './suggestions';

export function CommandBar(): ReactElement {
  const { words } = usePanels();
  const field = useRef<HTMLInputElement>(null);
  const cameFrom = useRef<Element | null>(null);
  const [text, setText] = useState('');
  const [hasFocus, setHasFocus] = useState(false);
  const isOpen = hasFocus && text.trim() !== '';

  function enter(): void {
    cameFrom.current = document.activeElement;
    field.current?.focus();
  }

  function leave(): void {
    setText('');
    field.current?.blur();
    if (cameFrom.current instanceof HTMLElement && cameFrom.current !== field.current) {
      cameFrom.current.focus();
    }
    cameFrom.current = null;
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === 'Escape') leave();
  }

  useHotkeys({ 'mod+k': enter, r: enter, '/': enter });

  return (
    <>
      <Command
        label="Roll, search or command"
        shouldFilter={false}
        vimBindings={false}
        className="relative min-w-0 flex-1"
      >
        <div className="bg-panel focus-within:outline-amber flex items-center rounded-[7px] pr-2 focus-within:outline-2">
          <Command.Input
            ref={field}
            value={text}
            placeholder={`Roll, search or command: 2d6+3, ${words.examples.foes}, ${words.condition} …`}
            className="min-w-0 grow px-3 py-1.5 text-ellipsis outline-none!"
            onValueChange={setText}
            onKeyDown={onKeyDown}
            onFocus={() => setHasFocus(true)}
            onBlur={() => setHasFocus(false)}
          />
          <span className="text-soft flex">
            <Kbd>Ctrl K</Kbd>
          </span>
        </div>
        <Command.List
          hidden={!isOpen}
          onMouseDown={(event) => event.preventDefault()}
          className="floating absolute bottom-full mb-3 max-h-[60vh] w-full max-w-xl overflow-y-auto p-1"
        >
          {isOpen && (
            <Suggestions
              text={text.trim()}
              onHelp={openHelp}
              onLookUp={(entry) => lookedUp.set(entry)}
              onDone={leave}
            />
          )}
        </Command.List>
      </Command>
      <HelpButton />
      <ReferenceDialog />
    </>
  );
}
