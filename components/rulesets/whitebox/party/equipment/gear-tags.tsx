import type { ReactElement } from 'react';
import { Chip } from '@/components/ui/chip';
import { CUES, RANGES, TAG_TEXTS } from '@/lib/rulesets/whitebox/gear/tags';

export function GearTags({ tags }: { tags: readonly string[] }): ReactElement {
  return (
    <span className="flex flex-wrap gap-1">
      {tags.map((tag) => (
        <Chip key={tag} tone={RANGES.includes(tag) ? 'green' : 'plain'} title={TAG_TEXTS[tag]}>
          {tag}
        </Chip>
      ))}
    </span>
  );
}

export function TagGlossary(): ReactElement {
  return (
    <section aria-label="What the tags mean" className="card px-4 py-3.5 text-[13px]">
      <h2 className="label mb-2">What the tags mean</h2>
      <dl className="grid grid-cols-[auto_1fr] items-baseline gap-x-3 gap-y-1">
        {[...RANGES, ...CUES].map((tag) => (
          <div key={tag} className="contents">
            <dt>
              <GearTags tags={[tag]} />
            </dt>
            <dd>{TAG_TEXTS[tag]}</dd>
          </div>
        ))}
      </dl>
      <p className="text-soft mt-3 text-xs">
        Tags are prompts for your telling, and change no roll. The idea is from <i>Dungeon World</i>
        , by Sage LaTorra and Adam Koebel (CC BY 3.0). The wording, prices and Weights are ours.
      </p>
    </section>
  );
}
