import type { ReactElement } from 'react';
import type { Case, Odds } from './forecast';

export function ForecastView({ odds, cases }: { odds: Odds; cases: Case[] }): ReactElement {
  return (
    <section
      aria-label="Preview"
      className="bg-page grid grid-cols-1 content-start gap-3 rounded-[10px] border px-3.5 py-3 wrap-anywhere tabular-nums"
    >
      <div aria-live="polite" className="border-b pb-2.5">
        <p className="font-title text-lg font-semibold">{odds.verdict}</p>
        <p className="text-soft">{odds.sum}</p>
      </div>
      {cases.map(({ title, gist, working }) => (
        <div key={title} role="group" aria-label={title}>
          <h3 className="label">{title}</h3>
          <p className="font-semibold">{gist}</p>
          {working.map((step, index) => (
            <p key={index} className="text-soft text-[13px]">
              {step}
            </p>
          ))}
        </div>
      ))}
    </section>
  );
}
