import type { Editor } from '@tiptap/core';
import { useEditorState } from '@tiptap/react';
import clsx from 'clsx';
import { AtSign, Plus, Table, type LucideIcon } from 'lucide-react';
import { DropdownMenu, Toolbar as Radix } from 'radix-ui';
import { useRef, type ReactElement } from 'react';
import { Button, IconButton } from '@/components/ui/button';
import { MenuItem } from '@/components/ui/menu';
import { blockTools, BOX_TOOL, MARK_TOOLS, TABLE_TOOLS, type Tool } from './tools';

const LINK_TOOL: Tool = {
  name: 'Link a record',
  icon: AtSign,
  keys: '@',
  run(editor) {
    const { parent, parentOffset } = editor.state.selection.$to;
    const isAfterWord = /\S$/.test(parent.textBetween(0, parentOffset, '', '*'));
    const { to } = editor.state.selection;
    editor
      .chain()
      .focus()
      .insertContentAt(to, { type: 'text', text: isAfterWord ? ' @' : '@' })
      .run();
  },
};

function ToolButton({ editor, tool }: { editor: Editor; tool: Tool }): ReactElement {
  const isOn = useEditorState({ editor, selector: () => tool.isOn?.(editor) });
  return (
    <Radix.Button asChild>
      <IconButton
        icon={tool.icon}
        label={tool.name}
        title={`${tool.name} (${tool.keys})`}
        aria-pressed={isOn}
        onMouseDown={(event) => event.preventDefault()}
        onClick={() => tool.run(editor)}
        className="aria-pressed:bg-amber/15 aria-pressed:text-amber"
      />
    </Radix.Button>
  );
}

interface ToolMenuProps {
  editor: Editor;
  name: string;
  title?: string;
  icon: LucideIcon;
  tools: Tool[];
}

function ToolMenu({ editor, name, title, icon, tools }: ToolMenuProps): ReactElement {
  const chosen = useRef<Tool>(undefined);

  // A closing menu would take focus back to its button.
  function runChosen(event: Event): void {
    event.preventDefault();
    editor.view.focus();
    chosen.current?.run(editor);
    chosen.current = undefined;
  }

  return (
    <DropdownMenu.Root modal={false}>
      <Radix.Button asChild>
        <DropdownMenu.Trigger asChild>
          <Button tone="quiet" icon={icon} title={title} className="px-1.5!">
            {name}
          </Button>
        </DropdownMenu.Trigger>
      </Radix.Button>
      <DropdownMenu.Portal>
        <DropdownMenu.Content
          align="start"
          sideOffset={6}
          collisionPadding={8}
          onCloseAutoFocus={runChosen}
          className="floating min-w-48 p-1"
        >
          {tools.map((tool) => (
            <MenuItem key={tool.name} icon={tool.icon} onSelect={() => (chosen.current = tool)}>
              {tool.name}
            </MenuItem>
          ))}
        </DropdownMenu.Content>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  );
}

interface ToolbarProps {
  editor: Editor;
  topLevel: number;
  inserts: Tool[];
  /** Why the text cannot be saved. */
  problem: string | null;
  /** A slot is short and has its heading just above, so its toolbar hangs below. */
  isBelow: boolean;
  onDone(): void;
}

/** Above a text it takes no room, so that the text stays put. Below one, it must cover nothing. */
export function Toolbar(props: ToolbarProps): ReactElement {
  const { editor, topLevel, inserts, problem, isBelow, onDone } = props;
  const isInTable = useEditorState({ editor, selector: () => editor.isActive('table') });
  const groups = [MARK_TOOLS, blockTools(topLevel), [BOX_TOOL, LINK_TOOL]];
  return (
    <div className={clsx('sticky z-20 print:hidden', isBelow ? 'bottom-3 mt-3' : 'top-[52px] h-0')}>
      <div
        className={clsx(
          'bg-panel @container rounded-[10px] border font-sans shadow-lg shadow-black/20',
          !isBelow && 'absolute inset-x-0 -top-11',
        )}
      >
        <Radix.Root aria-label="Formatting" className="flex flex-wrap items-center p-[3px]">
          {groups.map((tools, index) => (
            <div key={index} className="mr-1 flex border-r pr-1 @max-lg:mr-0 @max-lg:pr-0">
              {tools.map((tool) => (
                <ToolButton key={tool.name} editor={editor} tool={tool} />
              ))}
            </div>
          ))}
          <ToolMenu editor={editor} name="Insert" title="Insert (/)" icon={Plus} tools={inserts} />
          {isInTable && <ToolMenu editor={editor} name="Table" icon={Table} tools={TABLE_TOOLS} />}
          <Radix.Button asChild>
            <Button
              hotkey="Esc"
              onClick={onDone}
              title="Done (Esc)"
              className="ml-auto @max-lg:*:hidden"
            >
              Done
            </Button>
          </Radix.Button>
        </Radix.Root>
        {problem && (
          <p role="alert" className="text-red border-t px-3 py-1.5 text-[13px]">
            Not saved. {problem} Your text is still here.
          </p>
        )}
      </div>
    </div>
  );
}
