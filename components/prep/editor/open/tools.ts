import type { Editor } from '@tiptap/core';
import { closeHistory } from '@tiptap/pm/history';
import {
  BetweenHorizontalStart,
  BetweenVerticalStart,
  Bold,
  Clapperboard,
  Coins,
  Columns3,
  CornerDownRight,
  Dices,
  Heading1,
  Heading2,
  ImagePlus,
  Italic,
  Layers,
  List,
  ListOrdered,
  MessageSquareQuote,
  Rows3,
  Search,
  Strikethrough,
  Swords,
  Table,
  TextQuote,
  Trash2,
  UserRound,
  type LucideIcon,
} from 'lucide-react';
import { capitalised } from '@/lib/engine/words';
import type { NewKind } from './new-record';
import { addBox, addCue, addLayer, addTable, around, makeBox } from './page-edits';

export interface Tool {
  name: string;
  icon: LucideIcon;
  keys?: string;
  run(editor: Editor): void;
  /** Given for what can be switched on and off. */
  isOn?(editor: Editor): boolean;
}

function mark(name: string, type: string, icon: Tool['icon'], keys: string): Tool {
  return {
    name,
    icon,
    keys,
    run: (editor) => editor.chain().focus().toggleMark(type).run(),
    isOn: (editor) => editor.isActive(type),
  };
}

function heading(name: string, icon: Tool['icon'], level: number, key: number): Tool {
  return {
    name,
    icon,
    keys: `Ctrl+Alt+${key}`,
    run: (editor) => editor.chain().focus().toggleNode('heading', 'paragraph', { level }).run(),
    isOn: (editor) => editor.isActive('heading', { level }),
  };
}

function list(name: string, type: string, icon: Tool['icon'], keys: string): Tool {
  return {
    name,
    icon,
    keys,
    run: (editor) => editor.chain().focus().toggleList(type, 'listItem').run(),
    isOn: (editor) => editor.isActive(type),
  };
}

export const MARK_TOOLS = [
  mark('Bold', 'bold', Bold, 'Ctrl+B'),
  mark('Italic', 'italic', Italic, 'Ctrl+I'),
  mark('Strike through', 'strike', Strikethrough, 'Ctrl+Shift+S'),
];

export const BOX_TOOL: Tool = {
  name: 'Read-aloud',
  icon: MessageSquareQuote,
  keys: 'Ctrl+Alt+R',
  run: makeBox,
};

export function blockTools(topLevel: number): Tool[] {
  return [
    heading('Heading', Heading1, topLevel, 1),
    heading('Subheading', Heading2, topLevel + 1, 2),
    list('Bullet list', 'bulletList', List, 'Ctrl+Shift+8'),
    list('Numbered list', 'orderedList', ListOrdered, 'Ctrl+Shift+7'),
    {
      name: 'Quote',
      icon: TextQuote,
      keys: 'Ctrl+Shift+B',
      run: (editor) => editor.chain().focus().toggleWrap('blockquote').run(),
      isOn: (editor) => editor.isActive('blockquote'),
    },
  ];
}

type TableCommand = 'addRowAfter' | 'addColumnAfter' | 'deleteRow' | 'deleteColumn' | 'deleteTable';

function onTable(name: string, icon: Tool['icon'], command: TableCommand): Tool {
  function run(editor: Editor): void {
    // Undoing this should not take back the typing just before it.
    editor.view.dispatch(closeHistory(editor.state.tr));
    editor.commands[command]();
  }
  return { name, icon, run };
}

export const TABLE_TOOLS = [
  onTable('Add a row below', BetweenHorizontalStart, 'addRowAfter'),
  onTable('Add a column to the right', BetweenVerticalStart, 'addColumnAfter'),
  onTable('Delete this row', Rows3, 'deleteRow'),
  onTable('Delete this column', Columns3, 'deleteColumn'),
  onTable('Delete the table', Trash2, 'deleteTable'),
];

export interface Inserting {
  hasScenes: boolean;
  checkNoun: string;
  make(kind: NewKind): void;
  chooseImage(): void;
}

function inBox(name: string, icon: Tool['icon'], add: typeof addLayer): Tool {
  return { name, icon, run: (editor) => add(editor, around('readAloud', editor.state)!.pos) };
}

/** What `/` and the Insert menu offer. */
export function insertTools(inserting: Inserting, isInBox: boolean): Tool[] {
  const { hasScenes, checkNoun, make, chooseImage } = inserting;
  const maker = (name: string, icon: Tool['icon'], kind: NewKind): Tool => ({
    name,
    icon,
    run: () => make(kind),
  });
  const boxParts = [inBox('Layer', Layers, addLayer), inBox('Cue', CornerDownRight, addCue)];
  return [
    ...(isInBox ? boxParts : []),
    { ...BOX_TOOL, run: addBox },
    ...(hasScenes ? [maker('Scene', Clapperboard, 'scene')] : []),
    maker('NPC', UserRound, 'npc'),
    maker(capitalised(checkNoun), Dices, 'check'),
    maker('Fight', Swords, 'fight'),
    maker('Reward', Coins, 'reward'),
    maker('Existing record', Search, 'existing'),
    { name: 'Image', icon: ImagePlus, run: chooseImage },
    { name: 'Table', icon: Table, run: addTable },
  ];
}
