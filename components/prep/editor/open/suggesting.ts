import type { Editor } from '@tiptap/core';
import { PluginKey, type Plugin } from '@tiptap/pm/state';
import { findSuggestionMatch, Suggestion } from '@tiptap/suggestion';
import { bracketedAtEnd, couldBeName } from '@/lib/prep/markdown/mention';

export interface Suggesting {
  active: boolean;
  range: { from: number; to: number };
  query: string | null;
}

export const LINKING = new PluginKey<Suggesting>('linking');
export const INSERTING = new PluginKey<Suggesting>('inserting');

/** The open menu's keys, for each editor that has one. */
export const menuKeys = new WeakMap<Editor, (event: KeyboardEvent) => boolean>();

const findLink: typeof findSuggestionMatch = (trigger) => {
  const { nodeBefore, pos } = trigger.$position;
  const before = nodeBefore?.text ?? '';
  const found = bracketedAtEnd(before);
  if (!found) return findSuggestionMatch(trigger);
  const text = before.slice(found.start);
  return { range: { from: pos - text.length, to: pos }, query: found.query, text };
};

/** Watches for `@`, `[[` and `/`. The menus are drawn by React, from these plugins' state. */
export function suggesting(editor: Editor): Plugin[] {
  const shared = {
    editor,
    allowedPrefixes: [' ', '\u00a0', '(', '“', '"', '‘', '—'],
    allow: ({ state }: Pick<Editor, 'state'>) =>
      state.selection.$from.parent.type.contentMatch.matchType(state.schema.nodes.recordLink!) !==
      null,
    render: () => ({
      onKeyDown: ({ event }: { event: KeyboardEvent }) => menuKeys.get(editor)?.(event) ?? false,
    }),
  };
  // Only typing opens a menu. A caret that merely lands after an old `@` does not.
  const isWanted =
    (key: PluginKey<Suggesting>) =>
    ({ query, transaction }: { query: string; transaction: { docChanged: boolean } }): boolean => {
      const isOpen = key.getState(editor.state)?.active ?? false;
      const isStarting = transaction.docChanged && !query.includes(' ');
      return (isOpen || isStarting) && couldBeName(query);
    };
  return [
    Suggestion({
      ...shared,
      pluginKey: LINKING,
      allowSpaces: true,
      findSuggestionMatch: findLink,
      shouldShow: isWanted(LINKING),
    }),
    Suggestion({ ...shared, pluginKey: INSERTING, char: '/', shouldShow: isWanted(INSERTING) }),
  ];
}
