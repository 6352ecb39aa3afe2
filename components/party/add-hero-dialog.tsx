'use client';

import { useRef, useState, type ReactElement } from 'react';
import { NO_PRIZE, readPrize } from '@/components/ledger/prize-draft';
import { useAwardsXp } from '@/components/ledger/use-awards-xp';
import { usePanels } from '@/components/rulesets/use-panels';
import { Button } from '@/components/ui/button';
import { Dialog } from '@/components/ui/dialog';
import { Field, Input } from '@/components/ui/field';
import { NumberInput } from '@/components/ui/number-input';
import { useBackAsEscape } from '@/components/ui/use-back-as-escape';
import { useUnloadWarning } from '@/components/ui/use-unload-warning';
import { useSend, useTable } from '@/lib/client/use-table';
import { usualCoin } from '@/lib/engine/ledger/coins';
import { openingBalance } from '@/lib/engine/party/opening-balance';
import { listOf } from '@/lib/engine/words';
import { heroProblem, usualOpeningXp, type HeroDraft } from './hero-draft';
import { HeroForm } from './hero-form';

const BLANK: HeroDraft = { name: '', player: '', companion: null, sheet: undefined };

/** It stays open, so that a whole party can be typed in one hero after another. */
export function AddHeroDialog({ onClose }: { onClose(): void }): ReactElement {
  const { state, rules } = useTable();
  const { ReadyHeroes, heroFieldsWidth } = usePanels();
  const send = useSend();
  const nameField = useRef<HTMLInputElement>(null);
  const [draft, setDraft] = useState(BLANK);
  const [typedXp, setTypedXp] = useState<number | null>(null);
  const [coin, setCoin] = useState('');
  const [problem, setProblem] = useState<string | null>(null);
  const [added, setAdded] = useState<string[]>([]);
  const isBlank = draft.name === '' && draft.sheet === undefined && typedXp === null && coin === '';
  const awardsXp = useAwardsXp();
  const usualXp = usualOpeningXp(draft, rules);
  useUnloadWarning(!isBlank);
  useBackAsEscape(leave);

  async function add(): Promise<void> {
    const xp = awardsXp ? (typedXp ?? usualXp ?? 0) : 0;
    const opening = readPrize({ ...NO_PRIZE, xp, coin }, rules.coins);
    const fault = heroProblem(draft, rules) ?? opening.problem;
    setProblem(fault ?? null);
    if (fault || !opening.value) return;
    // Clearing only once the server has answered would swallow the next name's first letters.
    setDraft(BLANK);
    setTypedXp(null);
    setCoin('');
    nameField.current?.focus();
    const result = await send({ type: 'hero.add', ...draft }, { quiet: true });
    if (!result.ok) {
      setDraft(draft);
      setTypedXp(typedXp);
      setCoin(coin);
      return setProblem(result.reason);
    }
    const balance = openingBalance(result.entry, opening.value);
    if (balance) await send(balance);
    setAdded((names) => [...names, draft.name.trim()]);
  }

  function leave(): void {
    if (isBlank) onClose();
    else setProblem('They are not in the party yet. Add them, or discard what is typed.');
  }

  const buttons = (
    <>
      <p role="status" className="text-green min-w-0 flex-1 truncate text-[13px]">
        {added.length > 0 && `Added ${listOf(added)}`}
        {added.length > 0 && state.party.heroes.at(-1)?.inReserve && ', in reserve'}
      </p>
      <Button tone="quiet" onClick={onClose}>
        {isBlank ? 'Done' : 'Discard'}
      </Button>
      <Button tone="go" type="submit" hotkey="Enter">
        Add
      </Button>
    </>
  );
  return (
    <Dialog
      title="Add a hero"
      description="Only what the table needs. The players keep their own sheets."
      width={heroFieldsWidth}
      onClose={leave}
    >
      {ReadyHeroes && <ReadyHeroes />}
      <HeroForm
        draft={draft}
        nameRef={nameField}
        problem={problem}
        buttons={buttons}
        onChange={setDraft}
        onSubmit={add}
      >
        <div className="flex flex-wrap items-start gap-x-4 gap-y-2 empty:hidden">
          {awardsXp && (
            <Field label="XP so far" hint="An opening balance.">
              <NumberInput
                placeholder={String(usualXp ?? 'Optional')}
                value={typedXp}
                onChange={setTypedXp}
                className="w-28"
              />
            </Field>
          )}
          {rules.economy.heroesHoldGoods && (
            <Field label="Coin so far">
              <Input
                placeholder={`0 ${usualCoin(rules.coins).code}`}
                value={coin}
                onChange={({ target }) => setCoin(target.value)}
                className="w-28"
              />
            </Field>
          )}
        </div>
      </HeroForm>
    </Dialog>
  );
}
