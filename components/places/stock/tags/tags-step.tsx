'use client';

import { useState, type ReactElement } from 'react';
import { Button } from '@/components/ui/button';
import { usePrepActions } from '@/lib/client/prep';
import { listOf } from '@/lib/engine/words';
import { retagged, sameTag, tagsOf } from '@/lib/places/stocking/tags';
import { changed } from '@/lib/prep/change';
import type { Section } from '@/lib/prep/records/site';
import { useDesk } from '../../desk';
import { Scrolling } from '../../site/view-parts';
import { DepthField } from '../depth-field';
import { BesideMap, StepHead } from '../step-parts';
import { TagChips } from './tag-chips';
import { TagPicker } from './tag-picker';

function SectionTags({ section }: { section: Section }): ReactElement {
  const { level } = useDesk();
  const { edit } = usePrepActions();
  const [isOpen, setOpen] = useState(false);
  const tags = tagsOf(level, section);
  const dropped = level.tags.filter((tag) => !tags.some((each) => sameTag(each, tag)));
  return (
    <li aria-label={section.name} className="grid grid-cols-1 gap-3 border-t py-1.5">
      <div className="flex items-center gap-3">
        <b className="w-40 shrink-0 truncate">{section.name}</b>
        <TagChips tags={tags} />
        {dropped.length > 0 && (
          <span className="text-faint min-w-0 truncate text-xs">
            without {listOf(dropped.map(({ name }) => name))}
          </span>
        )}
        <Button
          tone="quiet"
          aria-expanded={isOpen}
          onClick={() => setOpen(!isOpen)}
          className="ml-auto"
        >
          {isOpen ? 'Done' : 'Add or drop'}
        </Button>
      </div>
      {isOpen && (
        <div className="card mb-1.5 grid grid-cols-1 gap-3">
          <TagPicker
            tags={tags}
            others={level.tags}
            onChange={(label, wanted) => edit(label, [changed(section, retagged(level, wanted))])}
          />
        </div>
      )}
    </li>
  );
}

export function TagsStep(): ReactElement {
  const { site, level } = useDesk();
  const { edit } = usePrepActions();
  const sections = site.sectionsOn(level.id);
  // A section that is now alone may have tags from when it was not.
  const hasOwn = sections.some(({ tags, droppedTags }) => tags.length + droppedTags.length > 0);
  return (
    <Scrolling label="Tags" className="pt-4">
      <BesideMap>
        <StepHead title="What is this place?" next="budget">
          A tag or two choose its monsters, traps and dressing. Then roll: every other step is
          optional.
        </StepHead>
        <div className="card">
          <DepthField />
        </div>
        <TagPicker
          tags={level.tags}
          onChange={(label, tags) => edit(label, [changed(level, { tags })])}
        />
        {(sections.length > 1 || hasOwn) && (
          <div>
            <p className="text-faint mb-1.5 text-xs">
              <span className="label mr-2">Sections</span> each has the level’s tags, unless you say
              otherwise
            </p>
            <ul aria-label="Sections">
              {sections.map((section) => (
                <SectionTags key={section.id} section={section} />
              ))}
            </ul>
          </div>
        )}
      </BesideMap>
    </Scrolling>
  );
}
