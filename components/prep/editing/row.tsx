'use client';

import clsx from 'clsx';
import { EllipsisVertical, type LucideIcon } from 'lucide-react';
import { DropdownMenu } from 'radix-ui';
import { useRef, type ReactElement, type ReactNode } from 'react';
import { IconButton } from '@/components/ui/button';
import { MenuItem } from '@/components/ui/menu';

export interface RowAction {
  label: string;
  icon: LucideIcon;
  danger?: boolean;
  /** Without it the action is shown, but cannot be chosen. */
  run?: () => void;
}

interface RowProps {
  /** What the menu is for: "Old Bram". */
  name: string;
  actions: RowAction[];
  className?: string;
  children: ReactNode;
}

/** A part of a page with a menu in the margin, which shows on hover or focus. */
export function Row({ name, actions, className, children }: RowProps): ReactElement {
  const chosen = useRef<RowAction>(undefined);

  // A closing menu takes focus back, which would close an editor that its action had opened.
  function runChosen(): void {
    const action = chosen.current;
    chosen.current = undefined;
    queueMicrotask(() => action?.run?.());
  }

  return (
    <div className={clsx('group/row relative min-w-0', className)}>
      {children}
      <DropdownMenu.Root modal={false}>
        <DropdownMenu.Trigger asChild>
          <IconButton
            icon={EllipsisVertical}
            label={`More for ${name}`}
            className="absolute -top-0.5 -right-7 h-6! opacity-0 group-hover/row:opacity-100 focus-visible:opacity-100 aria-expanded:opacity-100 pointer-coarse:opacity-60"
          />
        </DropdownMenu.Trigger>
        <DropdownMenu.Portal>
          <DropdownMenu.Content
            align="end"
            sideOffset={4}
            collisionPadding={8}
            onCloseAutoFocus={runChosen}
            className="floating min-w-48 p-1"
          >
            {actions.map((action) => (
              <MenuItem
                key={action.label}
                icon={action.icon}
                danger={action.danger}
                disabled={!action.run}
                onSelect={() => (chosen.current = action)}
              >
                {action.label}
              </MenuItem>
            ))}
          </DropdownMenu.Content>
        </DropdownMenu.Portal>
      </DropdownMenu.Root>
    </div>
  );
}
