import type { Editor } from '@tiptap/core';
import clsx from 'clsx';
import type { LucideIcon } from 'lucide-react';
import { Popover } from 'radix-ui';
import { useId, useLayoutEffect, useMemo, useState, type ReactElement } from 'react';
import { menuKeys } from './suggesting';

export interface CaretChoice {
  key: string;
  name: string;
  hint?: string;
  icon?: LucideIcon;
  run(): void;
}

interface CaretMenuProps {
  editor: Editor;
  label: string;
  /** The position that it hangs from. */
  at: number;
  query: string;
  choices: CaretChoice[];
  /** Shown while there are no choices. */
  blank: string;
  /** What `]` does, in place of being typed. */
  onBracket?(): void;
}

/** A list under the caret, worked by the arrow keys and Enter while focus stays in the text. */
export function CaretMenu(props: CaretMenuProps): ReactElement {
  const { editor, label, at, query, choices, blank, onBracket } = props;
  const id = useId();
  const [moved, setMoved] = useState({ query, index: 0 });
  const index = moved.query === query ? Math.min(moved.index, choices.length - 1) : 0;

  const anchor = useMemo(() => {
    function getBoundingClientRect(): DOMRect {
      const { left, top, bottom } = editor.view.coordsAtPos(
        Math.min(at, editor.state.doc.content.size),
      );
      return new DOMRect(left, top, 0, bottom - top);
    }
    return { current: { getBoundingClientRect, contextElement: editor.view.dom } };
  }, [editor, at]);

  useLayoutEffect(() => {
    if (choices.length === 0) return;
    menuKeys.set(editor, ({ key }) => {
      const step = { ArrowDown: 1, ArrowUp: -1 }[key];
      if (step) setMoved({ query, index: (index + step + choices.length) % choices.length });
      else if (key === 'Enter' || key === 'Tab') choices[index]?.run();
      else if (key === ']' && onBracket) onBracket();
      else return false;
      return true;
    });
    const { dom } = editor.view;
    dom.setAttribute('aria-activedescendant', `${id}-${index}`);
    dom.setAttribute('aria-controls', id);
    return () => {
      menuKeys.delete(editor);
      dom.removeAttribute('aria-activedescendant');
      dom.removeAttribute('aria-controls');
    };
  });

  return (
    <Popover.Root open>
      <Popover.Anchor virtualRef={anchor} />
      <Popover.Portal>
        <Popover.Content
          id={id}
          role={choices.length > 0 ? 'listbox' : 'status'}
          aria-label={label}
          align="start"
          sideOffset={6}
          collisionPadding={8}
          onOpenAutoFocus={(event) => event.preventDefault()}
          onCloseAutoFocus={(event) => event.preventDefault()}
          onMouseDown={(event) => event.preventDefault()}
          className="floating max-h-(--radix-popover-content-available-height) w-72 overflow-y-auto p-1"
        >
          {choices.map(({ key, name, hint, icon: Icon, run }, place) => (
            <div
              key={key}
              id={`${id}-${place}`}
              ref={(row) =>
                void (place === index && index > 0 && row?.scrollIntoView({ block: 'nearest' }))
              }
              role="option"
              aria-selected={place === index}
              onClick={run}
              className={clsx(
                'hover:bg-raised/60 flex cursor-pointer items-center gap-2 rounded-md px-2.5 py-1',
                place === index && 'bg-raised',
              )}
            >
              {Icon && <Icon aria-hidden size={14} className="shrink-0 opacity-70" />}
              <span className="grow truncate">{name}</span>{' '}
              <span className="text-soft shrink-0 text-xs">{hint}</span>
            </div>
          ))}
          {choices.length === 0 && <p className="text-faint px-2.5 py-1">{blank}</p>}
        </Popover.Content>
      </Popover.Portal>
    </Popover.Root>
  );
}
