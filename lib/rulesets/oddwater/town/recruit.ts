import type { Table } from '@/lib/engine/actors';
import { say } from '@/lib/engine/events';
import { clamp } from '@/lib/engine/numbers';
import { changeSheet, welcome } from '@/lib/engine/party/hero-commands';
import { recount, tell } from '@/lib/engine/play';
import type { Hero } from '@/lib/engine/state/party';
import { readSheet } from '../actor-state';
import type { CommandOf } from '../commands';
import { changeCompany, companyOf } from '../company';
import { RECRUIT_TERMS, recruitCalled, type RecruitId } from '../heroes';
import type { OddwaterPlay } from '../types';

/** The GM may have added them by hand, ahead of the story. */
function alreadyHere({ state }: Table, id: RecruitId): Hero | undefined {
  const { heroes } = state.party;
  const { name } = recruitCalled(id);
  return (
    heroes.find(({ sheet }) => readSheet(sheet).origin === id) ??
    heroes.find((hero) => hero.name === name && hero.companion === null)
  );
}

export function isRecruited(table: Table, id: RecruitId): boolean {
  return companyOf(table).recruited.includes(id) && alreadyHere(table, id) !== undefined;
}

export function arrivalLevel(
  table: Table,
  id: RecruitId,
  levelCap: number | null,
  catchUp = RECRUIT_TERMS[id].catchesUp,
): number {
  const existing = alreadyHere(table, id);
  const activeLevels = table.state.party.heroes
    .filter((hero) => !hero.inReserve && hero.companion === null && hero.id !== existing?.id)
    .map(({ sheet }) => readSheet(sheet).level);
  const lowest = catchUp && activeLevels.length > 0 ? Math.min(...activeLevels) : 0;
  const offered = clamp(RECRUIT_TERMS[id].level, lowest, levelCap ?? Infinity);
  return Math.max(offered, existing ? readSheet(existing.sheet).level : 0);
}

export function recruit(play: OddwaterPlay, { recruitId, catchUp }: CommandOf<'recruit'>): string {
  const { name, sheet } = recruitCalled(recruitId);
  if (isRecruited(play, recruitId)) {
    tell(play, say`${name} is with the Company already`);
    return `recruiting ${name}`;
  }

  const level = arrivalLevel(play, recruitId, play.settings.levelCap, catchUp);
  const existing = alreadyHere(play, recruitId);
  if (existing)
    changeSheet(play, existing, { ...readSheet(existing.sheet), origin: recruitId, level });
  else welcome(play, { name, player: '', companion: null, sheet: { ...sheet, level } });
  changeCompany(play, { recruited: [...new Set([...companyOf(play).recruited, recruitId])] });
  tell(play, say`${name} is recruited at level ${level}`, { quiet: !existing });
  if (!existing) recount(play, { what: 'tiding', text: `${name} joined the Company` });
  return `recruiting ${name}`;
}
