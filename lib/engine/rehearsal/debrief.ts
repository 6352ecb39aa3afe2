import { actorsIn, creatureName, isAway, plightOf, type Actor, type Table } from '../actors';
import { isLost, isWon } from '../fight/outcome';
import type { FightRating, Rulebook } from '../rule-set';
import { creaturesIn, type Fight, type Standing } from '../state/fight';
import { activeFight } from '../state/table-state';
import type { Drop, Rehearsal } from './state';

export interface HeroReport {
  id: string;
  name: string;
  hp: number;
  maxHp: number;
  /** "Dying", "Fallen", or null for someone on their feet. */
  plight: string | null;
  /** The rounds in which they went to 0 HP. */
  droppedIn: number[];
}

export interface FoeReport {
  id: string;
  name: string;
  hp: number;
  maxHp: number;
  standing: Standing;
}

export interface Debrief {
  /** As it stood at its last moment. */
  fight: Fight;
  outcome: 'won' | 'lost' | 'undecided';
  heroes: HeroReport[];
  foes: FoeReport[];
  /** For those who took part. A wave that never came is left out. */
  rating: FightRating | null;
}

/** Their own hit points, whatever shape they wear. */
export function reportOnHero(actor: Actor, rules: Rulebook, drops: Drop[] = []): HeroReport {
  const { id, name, vitals } = actor;
  return {
    id,
    name,
    hp: vitals.shape?.ownHp ?? vitals.hp,
    maxHp: rules.describeHero(actor.stats).maxHp,
    plight: plightOf(actor, rules),
    droppedIn: drops.filter(({ heroId }) => heroId === id).map(({ round }) => round),
  };
}

function outcomeOf(table: Table, fight: Fight): Debrief['outcome'] {
  if (isLost(table, fight)) return 'lost';
  return isWon(table, fight) ? 'won' : 'undecided';
}

/** How the rehearsed fight went. Null until it has ended. */
export function debriefOf({ take, frozen }: Rehearsal, rules: Rulebook): Debrief | null {
  const fight = take.finale && activeFight(take.finale);
  if (!take.finale || !fight) return null;
  const table = { state: take.finale, rules, frozen: (name: string): unknown => frozen[name] };
  const heroes = actorsIn(table, fight).filter((actor) => actor.hero && !isAway(actor));
  const foes = [...creaturesIn(fight), ...fight.clearedAway].filter(
    ({ side, summoned }) => side === 'foes' && !summoned,
  );
  const sheets = heroes.filter(({ hero }) => !hero?.companion).map(({ stats }) => stats);
  const blocks = foes.map(({ block }) => frozen[block]);

  return {
    fight,
    outcome: outcomeOf(table, fight),
    heroes: heroes.map((hero) => reportOnHero(hero, rules, take.drops)),
    foes: foes.map((foe) => {
      const { id, maxHp, standing, vitals } = foe;
      const hp = vitals.shape?.ownHp ?? vitals.hp;
      return { id, name: creatureName(foe), hp, maxHp, standing };
    }),
    rating: blocks.length > 0 ? rules.rateFight(sheets, blocks) : null,
  };
}
