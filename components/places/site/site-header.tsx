'use client';

import { PencilRuler } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button } from '@/components/ui/button';
import { TAB_LOOK } from '@/components/ui/tab-list';
import { useHotkeys } from '@/lib/client/use-hotkeys';
import { capitalised } from '@/lib/engine/words';
import { useDesk } from '../desk';
import { ShowMap } from '../show/show-map';
import { VIEWS } from './address';

export function SiteHeader(): ReactElement {
  const { site, level, view, isDrawing, openLevel, openView, setDrawing } = useDesk();
  useHotkeys({ d: () => setDrawing(!isDrawing) });
  return (
    <header className="flex items-center gap-2 border-b px-5 py-2">
      <h1 className="title grow">{site.record.name}</h1>
      {site.levels.map(({ id, name }) => (
        <button
          key={id}
          aria-pressed={id === level.id}
          className={TAB_LOOK}
          onClick={() => openLevel(id)}
        >
          {name}
        </button>
      ))}
      {VIEWS.map((each) => (
        <button
          key={each}
          aria-pressed={each === view}
          className={TAB_LOOK}
          onClick={() => openView(each)}
        >
          {capitalised(each)}
        </button>
      ))}
      <ShowMap />
      <Button
        icon={PencilRuler}
        hotkey="d"
        aria-pressed={isDrawing}
        onClick={() => setDrawing(!isDrawing)}
      >
        Draw
      </Button>
    </header>
  );
}
