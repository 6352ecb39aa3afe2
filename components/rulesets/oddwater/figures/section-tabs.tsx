import { TriangleAlert } from 'lucide-react';
import type { ReactElement } from 'react';
import { Chip } from '@/components/ui/chip';
import { TAB_LOOK } from '@/components/ui/tab-list';
import type { Figures } from '@/lib/rulesets/oddwater/figures';
import { SECTIONS, type Section } from '@/lib/rulesets/oddwater/grid/grid';
import { cellsIn } from '@/lib/rulesets/oddwater/grid/sheet';
import type { Drafts } from './use-cell-actions';

interface SectionTabsProps {
  /** None while a search looks through them all. */
  current: Section | undefined;
  figures: Figures;
  drafts: Drafts;
  onChoose(section: Section): void;
}

export function SectionTabs({
  current,
  figures,
  drafts,
  onChoose,
}: SectionTabsProps): ReactElement {
  return (
    <div role="group" aria-label="Sections" className="flex grow flex-wrap gap-1">
      {SECTIONS.map((section) => {
        const cells = cellsIn(section.sheets.flatMap(({ rows }) => rows));
        const yours = cells.filter(({ path }) => path in figures).length;
        return (
          <button
            key={section.name}
            type="button"
            aria-pressed={section === current}
            onClick={() => onChoose(section)}
            className={`${TAB_LOOK} flex items-center gap-1.5`}
          >
            {section.name}
            {yours > 0 && <Chip tone="amber">{yours} yours</Chip>}
            {cells.some(({ path }) => drafts[path]) && (
              <TriangleAlert
                role="img"
                aria-label="has a figure that is not saved"
                size={14}
                className="text-red"
              />
            )}
          </button>
        );
      })}
    </div>
  );
}
