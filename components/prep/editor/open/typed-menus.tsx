import type { Editor } from '@tiptap/core';
import { useEditorState } from '@tiptap/react';
import type { ReactElement, ReactNode } from 'react';
import { rankByName } from '@/lib/prep/rank-by-name';
import { namedExactly, useLinkChoices, type LinkChoice } from '../../links/use-link-choices';
import { useReadLinkables } from '../../links/use-linkables';
import { CaretMenu } from './caret-menu';
import { INSERTING, LINKING, type Suggesting } from './suggesting';
import type { Tool } from './tools';
import { useTermChoices } from './use-term-choices';

interface Typed {
  editor: Editor;
  range: Suggesting['range'];
  query: string;
}

function useTyped(editor: Editor, key: typeof LINKING): Omit<Typed, 'editor'> | null {
  return useEditorState({
    editor,
    selector() {
      const { active, range, query } = key.getState(editor.state) ?? {};
      return active && range ? { range, query: query ?? '' } : null;
    },
  });
}

function LinkMenu({ editor, range, query }: Typed): ReactElement {
  function link(choice: LinkChoice): void {
    const target = choice.choose();
    if (!target) return;
    const { tr, schema } = editor.state;
    const marks = tr.doc.resolve(range.to).marks();
    const node = schema.node('recordLink', { target }, undefined, marks);
    editor.view.dispatch(tr.replaceWith(range.from, range.to - choice.rest.length, node));
  }
  const links = useLinkChoices(query).map((choice) => ({ ...choice, run: () => link(choice) }));
  const choices = [
    ...links.filter(({ isNew }) => !isNew),
    ...useTermChoices(editor, range, query),
    ...links.filter(({ isNew }) => isNew),
  ];
  const isClosing = range.to - range.from === `[[${query}]`.length;
  return (
    <CaretMenu
      {...{ editor, query, choices }}
      onBracket={isClosing ? namedExactly(links, query)?.run : undefined}
      label="Link to"
      at={range.from}
      blank="Type a name to link or create it."
    />
  );
}

function InsertMenu({ editor, range, query, tools }: Typed & { tools: Tool[] }): ReactNode {
  const choices = (query ? rankByName(tools, query) : tools).map((tool) => ({
    key: tool.name,
    name: tool.name,
    icon: tool.icon,
    hint: tool.keys,
    run() {
      editor.view.dispatch(editor.state.tr.delete(range.from, range.to));
      tool.run(editor);
    },
  }));
  if (choices.length === 0) return null;
  return <CaretMenu {...{ editor, query, choices }} label="Insert" at={range.from} blank="" />;
}

/** The menus that `@` and `/` open. */
export function TypedMenus({ editor, tools }: { editor: Editor; tools: Tool[] }): ReactNode {
  const linking = useTyped(editor, LINKING);
  const inserting = useTyped(editor, INSERTING);
  // Read ahead, so that a quick Enter after `@` finds a record and does not make its namesake.
  useReadLinkables();
  if (linking) return <LinkMenu editor={editor} {...linking} />;
  return inserting && <InsertMenu editor={editor} tools={tools} {...inserting} />;
}
