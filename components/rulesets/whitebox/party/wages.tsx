'use client';

import { HandCoins, X } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useOnePress } from '@/components/party/use-one-press';
import { Button, IconButton } from '@/components/ui/button';
import { Field, Select } from '@/components/ui/field';
import { useSend, useTable } from '@/lib/client/use-table';
import { formatCoins } from '@/lib/engine/ledger/coins';
import { sumOf } from '@/lib/engine/numbers';
import { PURSE } from '@/lib/engine/state/party';
import { counted } from '@/lib/engine/words';
import { sheetOf } from '@/lib/rulesets/whitebox/hero';
import type { Account } from '@/lib/rulesets/whitebox/party/retinue';
import { debtsOf, isOnPayroll } from '@/lib/rulesets/whitebox/party/wages';
import { order } from '../use-whitebox';

function Debt({
  debt: { heroId, name, days, owed },
  onPay,
}: {
  debt: Account;
  onPay(): unknown;
}): ReactElement {
  const { state, rules } = useTable();
  const send = useSend();
  const hero = state.party.heroes.find(({ id }) => id === heroId);
  const remark = hero ? hero.fallen && ', fallen' : ', gone';
  return (
    <li className="flex items-center gap-1">
      <span className="min-w-0 grow wrap-anywhere">
        {name}
        <span className="text-soft">
          {remark} · {counted(days, 'day')}
        </span>
      </span>
      <button
        type="button"
        title={`Pay ${name} alone`}
        aria-label={`Pay ${name} ${formatCoins(owed, rules.coins)}`}
        className="named hover:text-amber min-h-6 shrink-0 tabular-nums"
        {...useOnePress(onPay)}
      >
        {formatCoins(owed, rules.coins)}
      </button>
      <IconButton
        icon={X}
        label={`Write off ${name}’s wages`}
        onClick={() => send(order({ type: 'party.writeOff', heroId }))}
      />
    </li>
  );
}

export function Wages(): ReactElement | null {
  const table = useTable();
  const send = useSend();
  const { heroes } = table.state.party;
  const [chosen, setChosen] = useState('');
  const payer = chosen === PURSE || heroes.some(({ id }) => id === chosen) ? chosen : undefined;
  const pay = (heroId?: string): unknown => send(order({ type: 'party.pay', heroId, payer }));
  const payAll = useOnePress(() => pay());
  const debts = debtsOf(table);
  const owed = sumOf(debts, (debt) => debt.owed);
  const daily = sumOf(heroes.filter(isOnPayroll), (hero) => sheetOf(hero).wage);
  if (owed + daily === 0) return null;

  return (
    <section aria-label="Wages" className="card grid grid-cols-1 gap-2 px-4 py-3.5 text-[13px]">
      <h2 className="label">Wages · {formatCoins(daily, table.rules.coins)} a day</h2>
      {debts.length === 0 ? (
        <p className="text-soft">Nothing is owed.</p>
      ) : (
        <>
          <ul className="-mr-1.5">
            {debts.map((debt) => (
              <Debt key={debt.heroId} debt={debt} onPay={() => pay(debt.heroId)} />
            ))}
          </ul>
          <Field label="Paid by" className="print:hidden">
            <Select value={payer ?? ''} onChange={({ target }) => setChosen(target.value)}>
              <option value="">Employers, then the purse</option>
              <option value={PURSE}>The purse</option>
              {heroes.map(({ id, name }) => (
                <option key={id} value={id}>
                  {name}
                </option>
              ))}
            </Select>
          </Field>
          <Button icon={HandCoins} {...payAll}>
            Pay all {formatCoins(owed, table.rules.coins)}
          </Button>
        </>
      )}
    </section>
  );
}
