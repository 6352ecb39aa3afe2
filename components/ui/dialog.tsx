'use client';

import clsx from 'clsx';
import { X } from 'lucide-react';
import { Dialog as Radix } from 'radix-ui';
import {
  useLayoutEffect,
  useState,
  type MouseEvent,
  type ReactElement,
  type ReactNode,
} from 'react';
import { IconButton } from './button';

/** The second half of a double click lands on whatever the first half opened. */
const DOUBLE_CLICK_MS = 500;

const WIDTHS = {
  narrow: 'max-w-sm',
  usual: 'max-w-lg',
  wide: 'max-w-3xl',
  broad: 'max-w-5xl',
  whole: 'max-w-[96rem]',
};

interface DialogProps {
  title: string;
  description?: ReactNode;
  /** `whole` is as tall as the window too, and leaves its contents to pad and scroll themselves. */
  width?: keyof typeof WIDTHS;
  onClose: () => void;
  children: ReactNode;
}

/** A menu is gone by the time that its dialog closes, so the menu's own button stands for it. */
function findOpener(): Element | null {
  const buttonId = document.activeElement?.closest('[role=menu]')?.getAttribute('aria-labelledby');
  return buttonId ? document.getElementById(buttonId) : document.activeElement;
}

/** The second half of a double click would land on whatever the closed dialog lay over. */
function swallowSecondClick(): void {
  const stop = new AbortController();
  setTimeout(() => stop.abort(), DOUBLE_CLICK_MS);

  function swallow(event: UIEvent): void {
    if (event.type === 'mousedown' && event.detail === 1) stop.abort();
    if (event.detail < 2) return;
    event.preventDefault();
    event.stopPropagation();
  }

  for (const type of ['mousedown', 'click', 'dblclick'] as const) {
    window.addEventListener(type, swallow, { capture: true, signal: stop.signal });
  }
}

/** Open for as long as it is rendered. Focus goes to its first control, and back when it closes. */
export function Dialog({
  title,
  description,
  width = 'usual',
  onClose,
  children,
}: DialogProps): ReactElement {
  const [opener] = useState(findOpener);
  const [openedAt] = useState(() => performance.now());
  const isWhole = width === 'whole';
  // Before the paint, so that no click comes between the closing and the guard.
  useLayoutEffect(() => swallowSecondClick, []);

  function ignoreIfJustOpened(event: Event | MouseEvent): void {
    if (event.timeStamp - openedAt < DOUBLE_CLICK_MS) event.preventDefault();
  }

  function returnFocus(event: Event): void {
    event.preventDefault();
    // A quick GM may have opened the next dialog or field already.
    const isAdrift = document.activeElement === document.body;
    if (isAdrift && opener instanceof HTMLElement) opener.focus();
  }

  return (
    <Radix.Root open onOpenChange={onClose}>
      <Radix.Portal>
        <Radix.Overlay
          onMouseDown={ignoreIfJustOpened}
          className="fixed inset-0 z-40 bg-black/55"
        />
        <Radix.Content
          {...(description ? {} : { 'aria-describedby': undefined })}
          onCloseAutoFocus={returnFocus}
          onPointerDownOutside={ignoreIfJustOpened}
          onMouseDown={(event) => event.detail > 1 && ignoreIfJustOpened(event)}
          className={clsx(
            'floating fixed left-1/2 w-[calc(100vw-2rem)] -translate-x-1/2',
            isWhole
              ? 'inset-y-4 flex flex-col overflow-clip'
              : 'top-[8vh] max-h-[84vh] overflow-y-auto p-5',
            WIDTHS[width],
          )}
        >
          <Radix.Title
            className={clsx(
              'font-title text-xl font-semibold',
              isWhole ? 'shrink-0 truncate border-b py-2 pr-14 pl-4' : 'pr-8 wrap-anywhere',
            )}
          >
            {title}
          </Radix.Title>
          {description && (
            <Radix.Description className="text-soft mt-1">{description}</Radix.Description>
          )}
          <div className={isWhole ? 'contents' : 'mt-4'}>{children}</div>
          <Radix.Close asChild>
            <IconButton
              icon={X}
              label="Close"
              className={clsx('absolute right-4', isWhole ? 'top-2' : 'top-4')}
            />
          </Radix.Close>
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  );
}

export function DialogButtons({ children }: { children: ReactNode }): ReactElement {
  return <div className="mt-5 flex flex-wrap items-center justify-end gap-2">{children}</div>;
}
