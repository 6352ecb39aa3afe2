'use client';

import { Dices, Flag } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button } from '@/components/ui/button';
import { Folded } from '@/components/ui/folded';
import { notify } from '@/lib/client/notices';
import { newRecordId } from '@/lib/client/prep';
import { useHotkeys } from '@/lib/client/use-hotkeys';
import { useTablePart } from '@/lib/client/use-table';
import { seededDice } from '@/lib/dice';
import { counted } from '@/lib/engine/words';
import { proposeOrders } from '@/lib/places/fronts/likely-orders';
import { turnProblem } from '@/lib/places/fronts/order-problem';
import type { Holding, Realm } from '@/lib/places/fronts/realm';
import { nextTurnNumber, sinceWords } from '@/lib/places/fronts/turns';
import { useDesk } from '../../desk';
import { useSiteSend } from '../../roster/use-site-send';
import { OrderRow } from './order-row';
import { Procedure } from './procedure';
import { EarlierReport, LatestReport } from './reports';
import { useOrders } from './use-orders';

const NOTHING_TO_DO =
  'No section has anything to do. Give the level a budget or the sections some assets, or restock those that are cleared.';

/** The whole site's domain turn, with the open level's orders in front. */
export function TurnPanel({ realm }: { realm: Realm }): ReactElement {
  const { site, state, level } = useDesk();
  const send = useSiteSend();
  const now = useTablePart(({ table }) => table.state.clock.minutes);
  const [orders, setOrders] = useOrders();
  const number = nextTurnNumber(state);
  const [latest, ...earlier] = state.domain.reports;
  const here = realm.sections.filter(({ levelId }) => levelId === level.id);
  const elsewhere = realm.sections.filter((section) => !here.includes(section));
  const ordersElsewhere = orders.filter(({ sectionId }) =>
    elsewhere.some(({ id }) => id === sectionId),
  );
  const hasOrders = orders.length > 0;

  function propose(): void {
    const proposed = proposeOrders(realm, seededDice(newRecordId()));
    if (proposed.length === 0) notify(NOTHING_TO_DO);
    else setOrders(proposed);
  }

  function take(): void {
    const problem = turnProblem(realm, orders);
    if (problem) notify(problem, 'refusal');
    else void send({ type: 'domain.turn', siteId: site.record.id, number, orders });
  }

  useHotkeys({ u: propose, U: take });

  function row(section: Holding): ReactElement {
    const others = orders.filter(({ sectionId }) => sectionId !== section.id);
    return (
      <OrderRow
        key={section.id}
        realm={realm}
        section={section}
        order={orders.find(({ sectionId }) => sectionId === section.id)}
        onChange={(order) => setOrders(order ? [...others, order] : others)}
      />
    );
  }

  return (
    <section
      aria-label="Domain turn"
      className="relative min-w-0 border-t px-5 pb-6 @4xl/site:overflow-y-auto @4xl/site:border-t-0 @4xl/site:border-l"
    >
      <header className="bg-page sticky top-0 z-10 grid gap-2 py-3">
        <div className="flex flex-wrap items-baseline justify-between gap-x-3">
          <h2 className="font-title text-xl font-semibold">Domain turn {number}</h2>
          <p className="text-soft text-[13px]">
            {latest ? `The last was ${sinceWords(latest.at, now)}` : 'None has been taken yet'}
          </p>
        </div>
        <div className="flex flex-wrap gap-2">
          <Button tone={hasOrders ? 'plain' : 'go'} icon={Dices} hotkey="u" onClick={propose}>
            Propose orders
          </Button>
          <Button tone={hasOrders ? 'go' : 'plain'} icon={Flag} hotkey="U" onClick={take}>
            Take the turn
          </Button>
        </div>
      </header>
      <div className="print:hidden">
        <div className="grid grid-cols-1 gap-1.5 pb-3">{here.map(row)}</div>
        {elsewhere.length > 0 && (
          <Folded title="Other levels" gist={counted(ordersElsewhere.length, 'order')}>
            <div className="grid grid-cols-1 gap-1.5">{elsewhere.map(row)}</div>
          </Folded>
        )}
      </div>
      <LatestReport report={latest} />
      <Procedure startsOpen={!latest} />
      {earlier.map((report) => (
        <EarlierReport key={report.number} report={report} />
      ))}
    </section>
  );
}
