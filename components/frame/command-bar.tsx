'use client';

import { Command } from 'cmdk';
import { CircleHelp } from 'lucide-react';
import { useRef, useState, type KeyboardEvent, type ReactElement } from 'react';
import { usePanels } from '@/components/rulesets/use-panels';
import { IconButton } from '@/components/ui/button';
import { Kbd } from '@/components/ui/kbd';
import { useHotkeys } from '@/lib/client/use-hotkeys';
import { KeysDialog } from './keys-dialog';
import { useSuggestions } from './use-suggestions';

interface SuggestionsProps {
  text: string;
  onHelp: () => void;
  onDone: () => void;
}

function Suggestions({ text, onHelp, onDone }: SuggestionsProps): ReactElement {
  const { suggestions, problem } = useSuggestions(text, onHelp);
  return (
    <>
      {suggestions.map(({ title, hint, run }, place) => (
        <Command.Item
          key={`${place} ${title}`}
          value={`${place} ${title}`}
          onSelect={() => {
            onDone();
            run();
          }}
          className="data-[selected=true]:bg-amber/10 flex cursor-pointer items-baseline gap-4 rounded-md px-3 py-1.5 data-[selected=true]:shadow-[inset_3px_0_var(--amber)]"
        >
          <span className="grow truncate">{title}</span>
          <span className="text-soft max-w-[50%] truncate text-[13px]">{hint}</span>
        </Command.Item>
      ))}
      {suggestions.length === 0 && (
        <Command.Item
          disabled
          className={problem ? 'text-red px-3 py-1.5' : 'text-soft px-3 py-1.5'}
        >
          {problem ?? 'Nothing by that name. Try dice, a creature, an NPC or a page.'}
        </Command.Item>
      )}
    </>
  );
}

export function CommandBar(): ReactElement {
  const { words } = usePanels();
  const field = useRef<HTMLInputElement>(null);
  const cameFrom = useRef<Element | null>(null);
  const [text, setText] = useState('');
  const [hasFocus, setHasFocus] = useState(false);
  const [showsKeys, setShowsKeys] = useState(false);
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

  const showKeys = (): void => setShowsKeys(true);
  useHotkeys({ 'mod+k': enter, r: enter, '/': enter, '?': showKeys });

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
          {isOpen && <Suggestions text={text.trim()} onHelp={showKeys} onDone={leave} />}
        </Command.List>
      </Command>
      <IconButton icon={CircleHelp} label="Keys" onClick={showKeys} />
      {showsKeys && <KeysDialog onClose={() => setShowsKeys(false)} />}
    </>
  );
}
