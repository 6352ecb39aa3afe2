import { Popover } from 'radix-ui';
import type { ReactElement, ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { Kbd } from '@/components/ui/kbd';
import { ContentMark } from './content-marks';
import { DigitMark } from './digit-mark';
import { DoorSign } from './door-sign';
import styles from './map.module.css';
import { Token } from './play-marks';
import { EyeMark } from './room-keys';

const MARKS: [ReactNode, string][] = [
  [<EyeMark key="eye" x={0} y={0} />, 'Players can see this room'],
  [<Token key="party" kind="party" />, 'The party'],
  [<DigitMark key="digit" digit="1" x={0} y={0} />, 'The key to press to go this way'],
  [<Token key="alarm" kind="alarm" />, 'The alarm. Striped rooms have heard it'],
  [<ContentMark key="hoard" kind="hoard" />, 'A hoard, until it is taken'],
  [<ContentMark key="trap" kind="trap" />, 'A trap, while it is set'],
  [<DoorSign key="secret" sign="secret" />, 'Secret door'],
  [<DoorSign key="found" sign="secret" isFound />, 'Secret door, found'],
  [<DoorSign key="locked" sign="locked" />, 'Locked'],
  [<DoorSign key="stuck" sign="stuck" />, 'Stuck'],
  [<DoorSign key="oneWay" sign="oneWay" />, 'One-way'],
];

export function Legend(): ReactElement {
  return (
    <Popover.Root>
      <div className="bg-panel absolute bottom-2 left-2 flex rounded-[9px] border p-0.5 print:hidden">
        <Popover.Trigger asChild>
          <Button tone="quiet">Legend</Button>
        </Popover.Trigger>
      </div>
      <Popover.Portal>
        <Popover.Content
          aria-label="Legend"
          side="top"
          align="start"
          sideOffset={8}
          className="floating w-80 p-3 text-[13px]"
        >
          <ul className={styles.colours}>
            {MARKS.map(([mark, words]) => (
              <li key={words} className="flex items-center gap-2">
                <svg aria-hidden viewBox="-15 -15 30 30" className="size-7 shrink-0">
                  {mark}
                </svg>
                {words}
              </li>
            ))}
          </ul>
          <p className="text-soft mt-2 border-t pt-2 leading-6">
            Click a room to open it, and double-click to take the party there. Drag or use the arrow
            keys to pan. Scroll, pinch or press <Kbd>z</Kbd>
            <span className="sr-only">z</span> and <Kbd>Z</Kbd>
            <span className="sr-only">Shift+Z</span> to zoom.
          </p>
        </Popover.Content>
      </Popover.Portal>
    </Popover.Root>
  );
}
