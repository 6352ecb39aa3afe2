import clsx from 'clsx';
import type { ReactElement } from 'react';
import { Select } from '@/components/ui/field';
import { TAB_LOOK } from '@/components/ui/tab-list';

/** More would not fit in a row. */
const MOST_TABS = 6;

interface PlaceTabsProps {
  label: string;
  places: readonly { id: string; name: string }[];
  openId: string | undefined;
  /** Past this many they are a list to choose from. */
  most?: number;
  onOpen(id: string): void;
}

/** A site's levels, or its sections, to choose from. */
export function PlaceTabs(props: PlaceTabsProps): ReactElement {
  const { label, places, openId, most = MOST_TABS, onOpen } = props;
  if (places.length > most) {
    return (
      <Select
        aria-label={label}
        value={openId}
        onChange={({ target }) => onOpen(target.value)}
        className="min-h-7! max-w-64 py-0.5!"
      >
        {places.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </Select>
    );
  }
  return (
    <div role="group" aria-label={label} className="flex min-w-0 gap-1">
      {places.map(({ id, name }) => (
        <button
          key={id}
          type="button"
          title={name}
          aria-pressed={id === openId}
          onClick={() => onOpen(id)}
          className={clsx(TAB_LOOK, 'max-w-44 truncate')}
        >
          {name}
        </button>
      ))}
    </div>
  );
}
