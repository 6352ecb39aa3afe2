'use client';

import clsx from 'clsx';
import { ScrollText } from 'lucide-react';
import { useMemo, type ReactElement } from 'react';
import { WrittenText } from '@/components/prep/editor/written-text';
import { HistoryButton } from '@/components/prep/history/history-button';
import { PrintButton } from '@/components/prep/page/print-button';
import { EmptyState } from '@/components/ui/empty-state';
import { usePrepView } from '@/lib/client/prep/use-prep-store';
import { currentGroups } from '@/lib/places/roster';
import type { Section } from '@/lib/prep/records/site';
import { useDesk } from '../desk';
import { StillMap } from '../map/still-map';
import { PlaceTabs } from '../site/place-tabs';
import { sectionName } from '../site/sections';
import { Scrolling, Toolbar } from '../site/view-parts';
import { SheetChecks, SheetTraps, SheetTreasure, SheetWays } from './sheet-contents';
import { SheetLine, SheetList } from './sheet-list';
import { sheetOf } from './sheet-of';
import { SheetCreatures, SheetGroups } from './sheet-residents';

/** A section of more is printed in smaller type. */
const FEW_ROOMS = 9;
/** The names of more would crowd everything else off the page, if they stood beside the map. */
const MANY_ROOMS = 30;

function SectionSheet({ section }: { section: Section }): ReactElement {
  const { site, residents, level, openRoom } = useDesk();
  const records = usePrepView((view) => view.records);
  const sheet = useMemo(
    () => sheetOf({ ...site, groups: currentGroups(residents) }, section, records),
    [site, residents, section, records],
  );
  const roomIds = useMemo(() => sheet.rooms.map(({ id }) => id), [sheet]);
  const isMapped = sheet.rooms.some(({ outline }) => outline.length > 0);
  const isLong = sheet.rooms.length > MANY_ROOMS;
  return (
    <div
      className={clsx(
        'pt-5 text-[13px] leading-snug wrap-anywhere print:pt-0 print:leading-[1.3]',
        sheet.rooms.length > FEW_ROOMS ? 'print:text-[9.5px]' : 'print:text-[10.5px]',
      )}
    >
      <h2 className="font-title sr-only text-base font-semibold print:not-sr-only">
        {sectionName(site, section)}
      </h2>
      {isLong && (
        <p role="note" className="card text-soft mb-4 print:hidden">
          <b className="text-ink">{sheet.rooms.length} rooms are too many for one sheet.</b> Its map
          prints small, and it may run to several pages. Sections of about twenty get a page each.
          Add one from the level’s ⋯ menu, and move rooms to it from theirs.
        </p>
      )}
      {/* On paper the map takes whatever the words leave of a Letter page, which is shorter than A4. */}
      <div
        className={clsx(
          'grid grid-cols-1 gap-x-8 gap-y-4 @3xl:grid-cols-2',
          isLong ? 'print:block' : 'print:flex print:flex-col print:gap-y-2',
          isMapped && !isLong && 'print:min-h-[232mm]',
        )}
      >
        <div
          className={clsx(
            'grid grid-cols-1 content-start gap-4',
            isLong
              ? 'print:block'
              : 'print:grow print:content-stretch print:grid-cols-[minmax(0,1fr)_44mm] print:gap-3',
          )}
        >
          {sheet.rooms.length === 0 && (
            <EmptyState icon={ScrollText} title="Nothing to gather yet">
              As you key rooms here, their map, groups, DCs and treasure gather on this one page.
            </EmptyState>
          )}
          {isMapped && (
            <div
              className={clsx(
                'relative h-80 overflow-hidden rounded-[10px] border *:absolute *:size-full print:border-0',
                isLong ? 'print:mb-3 print:h-[130mm]' : 'print:h-auto print:min-h-[55mm]',
              )}
            >
              <StillMap site={site} levelId={level.id} roomIds={roomIds} />
            </div>
          )}
          <div
            className={clsx(
              '[&_ul]:columns-2',
              isLong && 'print:[&_ul]:columns-4',
              !isLong && (isMapped ? 'print:[&_ul]:columns-1' : 'print:col-span-2'),
            )}
          >
            <SheetList title="Rooms">
              {sheet.rooms.map((room) => (
                <SheetLine key={room.id} keys={[room.key]}>
                  <button
                    type="button"
                    onClick={() => openRoom(room.id)}
                    className="text-ink hover:text-amber min-h-6 text-left print:min-h-0"
                  >
                    {room.name}
                  </button>
                </SheetLine>
              ))}
            </SheetList>
          </div>
        </div>
        <div className="print:columns-2 print:gap-x-5">
          <section
            aria-label="In every room"
            className={clsx('pb-4 print:pb-2', section.markdown.trim() === '' && 'print:hidden')}
          >
            <h3 className="label -mb-9 border-b pb-1 print:mb-0.5 print:pb-0 print:text-[9px]!">
              In every room
            </h3>
            <WrittenText
              record={section}
              label="What holds in every room"
              placeholder="Say it once: unlit, ceilings of 10 feet, oak doors that open inward."
            />
          </section>
          <SheetGroups {...sheet} />
          <SheetCreatures {...sheet} />
          <SheetTraps {...sheet} />
          <SheetChecks {...sheet} />
          <SheetTreasure {...sheet} />
          <SheetWays {...sheet} />
        </div>
      </div>
    </div>
  );
}

export function SheetView(): ReactElement {
  const { site, section, openSection } = useDesk();
  const places = site.sections.map((each) => ({ id: each.id, name: sectionName(site, each) }));
  return (
    <>
      <Toolbar>
        <PlaceTabs label="Sections" places={places} openId={section?.id} onOpen={openSection} />
        <span className="grow" />
        {section && <HistoryButton recordId={section.id} of={sectionName(site, section)} />}
        <PrintButton />
      </Toolbar>
      <Scrolling label="Reference sheet">
        {section ? (
          <SectionSheet key={section.id} section={section} />
        ) : (
          <p className="text-soft pt-5">This level has no rooms yet.</p>
        )}
      </Scrolling>
    </>
  );
}
