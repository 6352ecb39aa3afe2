'use client';

import { ChevronsUp } from 'lucide-react';
import { useState, type FormEvent, type ReactElement } from 'react';
import { Button } from '@/components/ui/button';
import { Dialog } from '@/components/ui/dialog';
import { Field } from '@/components/ui/field';
import { NumberInput } from '@/components/ui/number-input';
import { useCampaign } from '@/lib/client/use-campaign';
import { useSend, useTable } from '@/lib/client/use-table';
import { signed } from '@/lib/dice';
import { advancementOf } from '@/lib/engine/party/level-cap';
import type { Hero } from '@/lib/engine/state/party';
import { sheetOf } from '@/lib/rulesets/whitebox/hero';
import { levelledUp } from '@/lib/rulesets/whitebox/party/callings';

function LevelUpDialog({ hero, onClose }: { hero: Hero; onClose(): void }): ReactElement {
  const send = useSend();
  // Kept as it was on opening, so that a second Enter cannot add a second level.
  const [sheet] = useState(() => sheetOf(hero));
  const [rolled, setRolled] = useState<number | null>(null);
  const [problem, setProblem] = useState<string | null>(null);
  const usual = levelledUp(sheet);
  const isReadable = rolled === null || (Number.isInteger(rolled) && rolled >= 0);
  const next = rolled !== null && isReadable ? { ...usual, maxHp: sheet.maxHp + rolled } : usual;
  const figures = [
    ['Max HP', sheet.maxHp, next.maxHp],
    ['To hit', signed(sheet.attackBonus), signed(next.attackBonus)],
    ['Save', sheet.save, next.save],
  ];

  async function submit(event: FormEvent): Promise<void> {
    event.preventDefault();
    if (!isReadable) return setProblem('HP gained is a whole number, 0 or more.');
    const changes = { sheet: next };
    const result = await send({ type: 'hero.edit', heroId: hero.id, changes }, { quiet: true });
    if (result.ok) onClose();
    else setProblem(result.reason);
  }

  return (
    <Dialog title={`${hero.name} reaches level ${next.level}`} onClose={onClose}>
      <form onSubmit={submit} className="grid gap-3">
        <Field label="HP gained" hint="Type what the player rolled, or leave our house figure.">
          <NumberInput
            autoFocus
            className="w-24"
            placeholder={String(usual.maxHp - sheet.maxHp)}
            value={rolled}
            onChange={setRolled}
          />
        </Field>
        <dl className="flex gap-8 tabular-nums">
          {figures.map(([name, was, now]) => (
            <div key={name}>
              <dt className="label">{name}</dt>
              <dd>
                {was !== now && <span className="text-soft">{was} → </span>}
                <b>{now}</b>
              </dd>
            </div>
          ))}
        </dl>
        {problem && (
          <p role="alert" className="text-red text-[13px]">
            {problem}
          </p>
        )}
        <div className="flex justify-end gap-2">
          <Button tone="quiet" onClick={onClose}>
            Cancel
          </Button>
          <Button tone="go" type="submit" hotkey="Enter">
            Level up
          </Button>
        </div>
      </form>
    </Dialog>
  );
}

export function LevelUp({ hero }: { hero: Hero }): ReactElement {
  const { levelCap } = useCampaign().settings;
  const { canLevel } = advancementOf(useTable(), hero, levelCap);
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      {canLevel && !hero.fallen && (
        <Button
          tone="go"
          icon={ChevronsUp}
          aria-label={`Level up ${hero.name}`}
          onClick={() => setOpen(true)}
        >
          Level up
        </Button>
      )}
      {isOpen && <LevelUpDialog hero={hero} onClose={() => setOpen(false)} />}
    </>
  );
}
