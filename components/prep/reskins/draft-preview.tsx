'use client';

import type { ReactElement } from 'react';
import { usePanels } from '@/components/rulesets/use-panels';
import { useCampaign } from '@/lib/client/use-campaign';
import { useBuiltCreature } from '@/lib/client/use-library';
import { tryDraft } from '@/lib/engine/reskin/draft';
import type { OwnCreature } from '@/lib/prep/records/creature';

/** The stat block as it would be saved, less whatever is still being typed. */
export function DraftPreview({ draft }: { draft: OwnCreature }): ReactElement {
  const { rules } = useCampaign();
  const { StatBlock } = usePanels();
  // Under its own id it would show the lineage that was last saved.
  const named = { ...draft, id: 'preview', name: draft.name.trim() || 'Unnamed' };
  const tweaks = draft.tweaks
    .map((tweak) => ({ ...tweak, label: tweak.label.trim() || 'Tweak' }))
    .filter((tweak) => tryDraft(rules, { ...named, tweaks: [tweak] }).creature);
  const { creature, problem } = tryDraft(rules, { ...named, tweaks });
  const block = useBuiltCreature(creature)?.block;

  return (
    <section
      aria-label="Preview"
      className="bg-page self-start sm:sticky sm:top-0 rounded-[10px] border p-4 text-[13px]"
    >
      {block ? (
        <StatBlock creature={block} />
      ) : (
        <p className="text-faint">{problem ?? 'Opening the stat block…'}</p>
      )}
    </section>
  );
}
