'use client';

import { Popover } from 'radix-ui';
import {
  useLayoutEffect,
  useRef,
  useState,
  type ComponentProps,
  type KeyboardEvent,
  type ReactElement,
} from 'react';
import { mentionBefore, type PickedLink } from '@/lib/prep/markdown/picked-links';
import { GrowingText } from '../editing/growing-text';
import { LinkMenu, type LinkMenuKeys } from './link-menu';

interface LinkingTextProps extends Omit<ComponentProps<'textarea'>, 'onChange' | 'ref'> {
  value: string;
  /** `picked` is the record whose name has just been put in place of `@`. */
  onText(text: string, picked?: PickedLink): void;
  /** What a pick is written as, if not its name. */
  wordsFor?(link: PickedLink): string;
}

/** Plain text in which `@` or `[[` links a record or creates it. `withLinks` turns the picks to Markdown. */
export function LinkingText({
  value,
  onText,
  wordsFor,
  onKeyDown,
  ...rest
}: LinkingTextProps): ReactElement {
  const field = useRef<HTMLTextAreaElement>(null);
  const menu = useRef<LinkMenuKeys>(null);
  const caretAfterPick = useRef<number>(null);
  // Only an @ that has just been typed opens the menu, and never one that was already in the text.
  const [typing, setTyping] = useState<{ start: number; end: number; query: string } | null>(null);

  useLayoutEffect(() => {
    const caret = caretAfterPick.current;
    caretAfterPick.current = null;
    if (caret !== null) field.current?.setSelectionRange(caret, caret);
  }, [value]);

  function type({ value: text, selectionStart }: HTMLTextAreaElement): void {
    const mention = mentionBefore(text, selectionStart);
    const isWanted = mention && (mention.query === '' || mention.start === typing?.start);
    setTyping(isWanted ? { ...mention, end: selectionStart } : null);
    onText(text);
  }

  function pick(link: PickedLink, after: string): void {
    if (!typing) return;
    const before = value.slice(0, typing.start) + (wordsFor?.(link) ?? link.name) + after;
    caretAfterPick.current = before.length;
    setTyping(null);
    onText(before + value.slice(typing.end), link);
  }

  function press(event: KeyboardEvent<HTMLTextAreaElement>): void {
    const isForMenu = typing && !event.nativeEvent.isComposing && !event.ctrlKey && !event.metaKey;
    const closes = typing && event.key === ']' && value[typing.end - 1] === ']';
    const isTaken = closes
      ? menu.current?.close()
      : isForMenu && (event.key === 'Escape' || menu.current?.press(event.key));
    if (!isTaken) return onKeyDown?.(event);
    if (event.key === 'Escape') setTyping(null);
    event.preventDefault();
    event.stopPropagation();
  }

  const stay = (event: { preventDefault(): void }): void => event.preventDefault();
  return (
    <Popover.Root open={typing !== null} onOpenChange={() => setTyping(null)}>
      <Popover.Anchor asChild>
        <GrowingText
          {...rest}
          ref={field}
          value={value}
          onChange={({ target }) => type(target)}
          onKeyDown={press}
        />
      </Popover.Anchor>
      <Popover.Portal>
        <Popover.Content
          aria-label="Link or create"
          align="start"
          sideOffset={6}
          collisionPadding={8}
          onOpenAutoFocus={stay}
          onCloseAutoFocus={stay}
          onEscapeKeyDown={stay}
          onMouseDown={stay}
          className="floating w-80 p-1 text-sm"
        >
          {typing && (
            <LinkMenu
              ref={menu}
              query={typing.query}
              isPlain={wordsFor !== undefined}
              onPick={pick}
            />
          )}
        </Popover.Content>
      </Popover.Portal>
    </Popover.Root>
  );
}
