'use client';

import { useState, type ReactElement } from 'react';
import { usePanels } from '@/components/rulesets/use-panels';
import { Button } from '@/components/ui/button';
import { Dialog } from '@/components/ui/dialog';
import { useBackAsEscape } from '@/components/ui/use-back-as-escape';
import { useUnloadWarning } from '@/components/ui/use-unload-warning';
import { useSend, useTable } from '@/lib/client/use-table';
import type { Hero } from '@/lib/engine/state/party';
import { heroProblem, type HeroDraft } from './hero-draft';
import { HeroForm } from './hero-form';

const FIELDS = ['name', 'player', 'companion', 'sheet'] as const;

/** Only these are sent, so that a change made meanwhile to any other field stands. */
function changesTo(before: HeroDraft, after: HeroDraft): Partial<HeroDraft> {
  const changed = FIELDS.filter(
    (key) => JSON.stringify(before[key]) !== JSON.stringify(after[key]),
  );
  return Object.fromEntries(changed.map((key) => [key, after[key]]));
}

interface EditHeroDialogProps {
  hero: Hero;
  onClose(): void;
}

/** Leaving it saves. Only Discard throws away what was typed. */
export function EditHeroDialog({ hero, onClose }: EditHeroDialogProps): ReactElement {
  const { rules } = useTable();
  const { heroFieldsWidth } = usePanels();
  const send = useSend();
  const [before] = useState<HeroDraft>(hero);
  const [draft, setDraft] = useState(before);
  const [problem, setProblem] = useState<string | null>(null);
  const [isSaving, setSaving] = useState(false);
  const changes = changesTo(before, draft);
  const isChanged = Object.keys(changes).length > 0;
  useUnloadWarning(isChanged);
  useBackAsEscape(save);

  async function save(): Promise<void> {
    if (!isChanged) return onClose();
    const fault = heroProblem(draft, rules);
    setProblem(fault);
    if (fault || isSaving) return;
    setSaving(true);
    const result = await send({ type: 'hero.edit', heroId: hero.id, changes }, { quiet: true });
    if (result.ok) return onClose();
    setSaving(false);
    setProblem(result.reason);
  }

  const buttons = (
    <>
      <Button tone="quiet" onClick={onClose}>
        {isChanged ? 'Discard' : 'Cancel'}
      </Button>
      <Button tone="go" type="submit" hotkey="Enter">
        Save
      </Button>
    </>
  );
  return (
    <Dialog title={before.name} width={heroFieldsWidth} onClose={save}>
      <HeroForm
        heroId={hero.id}
        draft={draft}
        problem={problem}
        buttons={buttons}
        onChange={setDraft}
        onSubmit={save}
      />
    </Dialog>
  );
}
