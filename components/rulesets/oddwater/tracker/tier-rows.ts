import { signed, withBonus } from '@/lib/dice';
import { capitalised, formatNumber, listOf } from '@/lib/engine/words';
import { foeMoves, type Move } from '@/lib/rulesets/oddwater/combat/moves';
import type { Creature, FoeAction, StatLine } from '@/lib/rulesets/oddwater/creature';
import type { House } from '@/lib/rulesets/oddwater/house';
import { NO_ADJUSTMENTS, rewardChain, type Channel } from '@/lib/rulesets/oddwater/rewards/chain';
import { foeNumbers, type FoeNumbers } from '@/lib/rulesets/oddwater/scaling';
import { TIER_IDS, TIERS, type Tier } from '@/lib/rulesets/oddwater/tiers';
import { amountWord, diceOf } from './move-words';

export interface TierRow {
  label: string;
  /** What it is worked from, as paths under the creature's own. */
  fields: string[];
  /** One for each tier, in their order. */
  cells: { text: string; isOverridden: boolean }[];
  isDice?: boolean;
}

export interface TierGroup {
  /** Blank for the stat line itself. */
  title: string;
  rows: TierRow[];
}

const FIELD_NAMES: Record<keyof StatLine, string> = {
  hp: 'HP',
  ac: 'AC',
  attack: 'Attack',
  die: 'damage die',
  damageBonus: 'damage bonus',
  initiative: 'Initiative',
  attacks: 'attacks a turn',
  regeneration: 'regeneration',
  hpPercent: 'HP multiplier',
  fractionPercent: 'share of the tier’s damage',
  outgoingPercent: 'outgoing multiplier',
};

function rowOf(
  { overrides }: Creature,
  label: string,
  fields: string[],
  textAt: (tier: Tier) => string,
): TierRow {
  const cells = TIER_IDS.map((tier) => ({
    text: textAt(tier),
    isOverridden: overrides.some(
      (override) => override.tiers.includes(tier) && fields.some((field) => field in override),
    ),
  }));
  return { label, fields, cells };
}

function lineRows(creature: Creature): TierRow[] {
  function row(
    label: string,
    fields: (keyof StatLine)[],
    text: (numbers: FoeNumbers) => string | number,
  ): TierRow {
    return rowOf(creature, label, fields, (tier) => String(text(foeNumbers(creature, tier))));
  }
  const unlessAlways = (usual: string, each: TierRow): TierRow[] =>
    each.cells.every(({ text }) => text === usual) ? [] : [each];

  return [
    row('HP', ['hp', 'hpPercent'], ({ maxHp }) => formatNumber(maxHp)),
    row('AC', ['ac'], ({ ac }) => ac),
    row('Attack', ['attack'], ({ attack }) => signed(attack)),
    {
      ...row('Damage', ['die', 'damageBonus', 'fractionPercent'], ({ die, damageBonus }) =>
        withBonus(die, damageBonus),
      ),
      isDice: true,
    },
    ...unlessAlways(
      '× 100%',
      row('Outgoing', ['outgoingPercent'], ({ outgoingPercent }) => `× ${outgoingPercent}%`),
    ),
    row('Initiative', ['initiative'], ({ initiative }) => initiative),
    ...unlessAlways(
      '1',
      row('Attacks a turn', ['attacks'], ({ attacks }) => attacks),
    ),
    ...unlessAlways(
      '0',
      row('Regeneration', ['regeneration'], ({ regeneration }) => regeneration),
    ),
  ];
}

function rewardRows(creature: Creature): TierRow[] {
  const unadjusted = { benefits: NO_ADJUSTMENTS, encounter: NO_ADJUSTMENTS, isRested: false };
  const row = (label: string, channel: Channel): TierRow =>
    rowOf(creature, label, [channel], (tier) =>
      formatNumber(rewardChain(channel, creature[channel], { ...unadjusted, tier }).amount),
    );
  return [row('XP', 'xp'), row('Gold', 'gold')];
}

/** The fields of the stat line that an action's amount is worked from. */
function inherited({ dice, effect, fractionPercent }: FoeAction): string[] {
  const harms = effect === 'damage';
  return [
    ...(dice ? [] : ['die']),
    ...(harms ? ['damageBonus'] : []),
    ...(harms && fractionPercent === null ? ['fractionPercent'] : []),
  ];
}

function actionRows(creature: Creature, house: House, action: FoeAction): TierRow[] {
  const own = (field: string): string => `actions.${action.id}.${field}`;
  function row(label: string, fields: string[], text: (move: Move) => string): TierRow {
    return rowOf(creature, label, fields, (tier) => {
      const move = foeMoves(creature, house, tier).find(({ key }) => key === action.id);
      return move ? text(move) : '';
    });
  }

  const { status } = action;
  const rows: TierRow[] = [];
  const toHit = row('To hit', ['attack', own('accuracy')], (move) =>
    move.toHit === null ? '' : signed(move.toHit),
  );
  if (action.accuracy !== 0 && toHit.cells[0]?.text) rows.push(toHit);
  if (action.effect !== 'none') {
    const fields = [own('dice'), own('fractionPercent'), ...inherited(action)];
    rows.push({
      ...row(capitalised(amountWord(action) || 'damage'), fields, diceOf),
      isDice: true,
    });
  }
  if (status && status.chance < 100) {
    rows.push(row(status.name, [own('status.chance')], ({ chances }) => `${chances?.chance}%`));
  }
  if (status?.name === 'Frozen') {
    const fields = [own('status.resistedChance')];
    rows.push(row('If resisted', fields, ({ chances }) => `${chances?.resistedChance}%`));
  }
  return rows;
}

/** A creature at every tier: its line and its worth, then each action. */
export function tierGroups(creature: Creature, house: House): TierGroup[] {
  return [
    { title: '', rows: [...lineRows(creature), ...rewardRows(creature)] },
    ...creature.actions.map((action) => ({
      title: action.name,
      rows: actionRows(creature, house, action),
    })),
  ].filter(({ rows }) => rows.length > 0);
}

/** "At Master and Master+, before scaling: HP 40, attacks a turn 2." */
export function describeOverrides({ overrides }: Creature): string[] {
  return overrides.map(({ tiers, ...fields }) => {
    const replaced = Object.entries(fields).map(([field, value]) => {
      const unit = field.endsWith('Percent') ? '%' : '';
      return `${FIELD_NAMES[field as keyof StatLine]} ${value}${unit}`;
    });
    const where = listOf(tiers.map((tier) => TIERS[tier].name));
    return `At ${where}, before scaling: ${replaced.join(', ')}.`;
  });
}
