'use client';

import { Dices } from 'lucide-react';
import { useState, type FormEvent, type ReactElement } from 'react';
import { IconButton } from '@/components/ui/button';
import { Dialog } from '@/components/ui/dialog';
import { Field, Input, Select } from '@/components/ui/field';
import { SubmitRow } from '@/components/ui/submit-row';
import { useSend, useTable } from '@/lib/client/use-table';
import { formatCoins } from '@/lib/engine/ledger/coins';
import { acWords } from '@/lib/rulesets/whitebox/creature-figures';
import { wageSchema } from '@/lib/rulesets/whitebox/hero';
import { offeredName, TRADE_IDS, TRADES, type TradeId } from '@/lib/rulesets/whitebox/party/trades';
import { houseOf } from '@/lib/rulesets/whitebox/settings';
import { stateOf } from '@/lib/rulesets/whitebox/state';
import { order, useWhiteboxSettings } from '../use-whitebox';
import { CoinInput } from './coin-input';

function TradeChoice({
  id,
  isChosen,
  onChoose,
}: {
  id: TradeId;
  isChosen: boolean;
  onChoose(): void;
}): ReactElement {
  const { coins } = useTable().rules;
  const { henchmanShare } = houseOf(useWhiteboxSettings());
  const { sheet, note, takesShare } = TRADES[id];
  return (
    <label className="has-checked:border-amber hover:bg-raised grid cursor-pointer content-start gap-0.5 rounded-[7px] border px-3 py-2 text-[13px]">
      <span className="flex items-center gap-2">
        <input
          type="radio"
          name="trade"
          checked={isChosen}
          onChange={onChoose}
          className="accent-amber"
        />
        <b className="grow text-sm">{sheet.calling}</b>
        <span className="text-soft">{formatCoins(sheet.wage, coins)} a day</span>
      </span>
      <span>
        {note}
        {takesShare && ` Takes ${henchmanShare}% of a share.`}
      </span>
      <span className="text-soft text-xs">
        {sheet.maxHp} HP · AC {acWords(sheet.ac)} · loyalty {sheet.loyalty}
      </span>
    </label>
  );
}

export function HireDialog({ onClose }: { onClose(): void }): ReactElement {
  const table = useTable();
  const send = useSend();
  const { heroes } = table.state.party;
  const taken = [...heroes, ...stateOf(table).retinue.dead].map(({ name }) => name);
  const [offer, setOffer] = useState(() => Math.floor(Math.random() * 1000));
  const [name, setName] = useState(() => offeredName(taken, offer));
  const [trade, setTrade] = useState<TradeId>('torchbearer');
  const [employerId, setEmployerId] = useState('');
  const [wage, setWage] = useState<number | null>(null);
  const [problem, setProblem] = useState<string | null>(null);
  const [isSending, setSending] = useState(false);

  function offerAnother(): void {
    setOffer(offer + 1);
    setName(offeredName(taken, offer + 1));
  }

  async function hire(event: FormEvent): Promise<void> {
    event.preventDefault();
    const fault = name.trim()
      ? wageSchema.nullable().safeParse(wage).error?.issues[0]?.message
      : 'Give them a name.';
    setProblem(fault ?? null);
    if (fault || isSending) return;
    setSending(true);
    const terms = { trade, name, employerId: employerId || null, wage: wage ?? undefined };
    const result = await send(order({ type: 'party.hire', ...terms }), { quiet: true });
    if (result.ok) return onClose();
    setSending(false);
    setProblem(result.reason);
  }

  return (
    <Dialog
      title="Take on a hireling"
      description="These are our house figures. Edit any of them afterwards."
      onClose={onClose}
    >
      <form onSubmit={hire} className="grid gap-3">
        <div role="radiogroup" aria-label="Trade" className="grid gap-2 sm:grid-cols-2">
          {TRADE_IDS.map((id) => (
            <TradeChoice key={id} id={id} isChosen={id === trade} onChoose={() => setTrade(id)} />
          ))}
        </div>
        <div className="grid grid-cols-[3fr_auto_3fr_2fr] items-end gap-2">
          <Field label="Name">
            <Input maxLength={200} value={name} onChange={({ target }) => setName(target.value)} />
          </Field>
          <IconButton
            icon={Dices}
            label="Offer another"
            onClick={offerAnother}
            className="mb-0.5 -ml-1"
          />
          <Field label="Employer">
            <Select value={employerId} onChange={({ target }) => setEmployerId(target.value)}>
              <option value="">The party</option>
              {heroes
                .filter(({ companion, fallen }) => !companion && !fallen)
                .map((hero) => (
                  <option key={hero.id} value={hero.id}>
                    {hero.name}
                  </option>
                ))}
            </Select>
          </Field>
          <Field label="Wage, a day">
            <CoinInput
              value={wage}
              placeholder={formatCoins(TRADES[trade].sheet.wage, table.rules.coins)}
              onChange={setWage}
            />
          </Field>
        </div>
        <SubmitRow problem={problem}>Hire</SubmitRow>
      </form>
    </Dialog>
  );
}
