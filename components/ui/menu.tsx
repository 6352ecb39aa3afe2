'use client';

import clsx from 'clsx';
import type { LucideIcon } from 'lucide-react';
import { DropdownMenu as Radix } from 'radix-ui';
import type { ReactElement, ReactNode } from 'react';
import { Kbd } from './kbd';

interface MenuProps {
  trigger: ReactElement;
  /** Called as it hands focus back, for a choice that wants focus for itself. */
  onClosed?: () => void;
  children: ReactNode;
}

export function Menu({ trigger, onClosed, children }: MenuProps): ReactElement {
  return (
    <Radix.Root modal={false}>
      <Radix.Trigger asChild>{trigger}</Radix.Trigger>
      <Radix.Portal>
        <Radix.Content
          align="end"
          sideOffset={6}
          collisionPadding={8}
          onCloseAutoFocus={onClosed}
          className="floating min-w-48 p-1"
        >
          {children}
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  );
}

interface MenuItemProps {
  icon?: LucideIcon;
  hotkey?: string;
  danger?: boolean;
  disabled?: boolean;
  onSelect: () => void;
  children: ReactNode;
}

export function MenuItem({
  icon: Icon,
  hotkey,
  danger,
  children,
  ...rest
}: MenuItemProps): ReactElement {
  return (
    <Radix.Item
      className={clsx(
        'data-highlighted:bg-raised flex cursor-pointer items-center gap-2 rounded-md px-2.5 py-1.5 outline-none data-disabled:opacity-50',
        danger && 'text-red',
      )}
      {...rest}
    >
      {Icon && <Icon aria-hidden size={14} className="opacity-70" />}
      <span className="grow">{children}</span>
      {hotkey && <Kbd>{hotkey}</Kbd>}
    </Radix.Item>
  );
}

export function MenuDivider(): ReactElement {
  return <Radix.Separator className="my-1 border-t" />;
}
