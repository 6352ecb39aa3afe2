'use client';

import { Fragment, type ReactElement } from 'react';
import type { ActorPanelProps } from '@/components/rulesets/tracker-panels';
import { DiceText } from '@/components/table/rollable';
import { Button } from '@/components/ui/button';
import { Kbd } from '@/components/ui/kbd';
import { useTable } from '@/lib/client/use-table';
import type { Actor } from '@/lib/engine/actors';
import { whyCannotAct } from '@/lib/rulesets/fifth/conditions';
import { countersOf, limitOf, type Counter } from '@/lib/rulesets/fifth/counters';
import type { Action, ActionList } from '@/lib/rulesets/fifth/creature';
import { IMPROVISED } from '@/lib/rulesets/fifth/improvise';
import { spellNamed } from '@/lib/rulesets/fifth/spells/spell-book';
import { statsOf, traitsOf } from '@/lib/rulesets/fifth/stats';
import { ActionEntry } from '../action-entry';
import { StatLines } from '../stat-lines';
import { ActionCard } from './action-card';
import { CreatureNumbers, HeroNumbers } from './actor-numbers';
import { AimOptions } from './aim-options';
import { Counters, DeathSaves } from './counters';
import {
  aimOf,
  entriesOf,
  listInHand,
  sortList,
  spellEntry,
  usualOptions,
  wayOf,
  type Entry,
  type Options,
} from './entries';
import { openDialog } from './open-dialog';
import { ShapeLine } from './shape-line';
import { SpellList } from './spell-list';

const NUMBER_KEYS = 9;

const HEADINGS: [ActionList, string][] = [
  ['actions', 'Actions'],
  ['traits', 'Traits'],
  ['reactions', 'Reactions'],
  ['legendaryActions', 'Legendary actions'],
  ['lairActions', 'Lair actions'],
];

/** The rest are shown on their action's card, or with a creature's spells. */
function looseCounters(actor: Actor): Counter[] {
  const ofTraits = traitsOf(actor).map((trait) => limitOf(trait)?.key);
  return countersOf(actor).filter(({ key, returns }) => {
    // A breath's card may be out of sight, and whether it is ready decides the turn.
    if (key.startsWith('use:')) return returns === 'recharge' || ofTraits.includes(key);
    return key.startsWith('slot:') ? actor.hero !== null : !key.startsWith('spell:');
  });
}

function Cards({
  entries,
  hasKeys,
  ...props
}: ActorPanelProps & { entries: Entry[]; hasKeys: boolean }): ReactElement {
  const table = useTable();
  const { actor, aim, targets, hands } = props;
  return (
    <>
      {entries.map((entry, place) => {
        const isAimed = aim?.action === entry.id;
        const way = wayOf(actor, entry, isAimed ? aim.command : usualOptions(actor, entry));
        return (
          <ActionCard
            key={entry.id}
            actor={actor}
            entry={entry}
            way={way}
            hotkey={hasKeys && place < NUMBER_KEYS ? place + 1 : null}
            onPress={() => hands.aim(isAimed ? null : aimOf(table, actor, entry))}
          >
            {isAimed && <AimOptions {...{ actor, entry, way, aim, targets, hands }} />}
          </ActionCard>
        );
      })}
    </>
  );
}

function textsOf(actor: Actor, list: ActionList): Action[] {
  const bonus = list === 'actions' ? sortList(actor, 'bonusActions').texts : [];
  return [...sortList(actor, list).texts, ...bonus];
}

/** Whichever list the number keys work comes first. */
function Lists(props: ActorPanelProps): ReactElement {
  const table = useTable();
  const { actor, isUp, aim, hands } = props;
  const inHand = isUp ? listInHand(table, actor) : 'actions';
  const lists = HEADINGS.toSorted(([a], [b]) => Number(b === inHand) - Number(a === inHand));
  const { spell }: Options = aim?.command ?? {};
  const aimed = spell === undefined ? undefined : spellNamed(spell);
  const isListed = entriesOf(actor, 'actions').some(({ id }) => id === aim?.action);

  return (
    <>
      {aimed && !isListed && <Cards {...props} entries={[spellEntry(aimed)]} hasKeys={false} />}
      {lists.map(([list, heading]) => {
        const entries = entriesOf(actor, list);
        const texts = textsOf(actor, list);
        const isHeaded =
          (list !== 'actions' || inHand !== list) && entries.length + texts.length > 0;
        return (
          <Fragment key={list}>
            {isHeaded && <h3 className="label -mb-1.5">{heading}</h3>}
            <Cards {...props} entries={entries} hasKeys={isUp && list === inHand} />
            {texts.map((action, place) => (
              <ActionEntry key={place} action={action} name={actor.name} />
            ))}
            {list === 'actions' && !actor.hero && (
              <SpellList
                actor={actor}
                onPick={(rule) => hands.aim(aimOf(table, actor, spellEntry(rule)))}
              />
            )}
          </Fragment>
        );
      })}
    </>
  );
}

function Magic({ actor: { id: actorId } }: { actor: Actor }): ReactElement {
  return (
    <div className="flex flex-wrap gap-1.5 *:px-2!">
      <Button hotkey="i" onClick={() => openDialog.set({ kind: 'cast', actorId })}>
        Cast a spell
      </Button>
      <Button hotkey="T" onClick={() => openDialog.set({ kind: 'transform', actorId })}>
        Transform
      </Button>
      <Button hotkey="U" onClick={() => openDialog.set({ kind: 'summon', actorId })}>
        Summon
      </Button>
    </div>
  );
}

export function ActorPanel(props: ActorPanelProps): ReactElement {
  const { actor, isUp } = props;
  const { name, combatant } = actor;
  const stats = statsOf(actor);
  const hindrance = whyCannotAct(actor);
  const tactics = combatant?.kind === 'creature' ? combatant.tactics : '';

  return (
    <div className="grid grid-cols-1 gap-2.5">
      {stats.kind === 'hero' ? (
        <HeroNumbers sheet={stats.sheet} name={name} />
      ) : (
        <CreatureNumbers block={stats.block} name={name} />
      )}
      <ShapeLine actor={actor} />
      <Counters actor={actor} counters={looseCounters(actor)} />
      {hindrance && (
        <p className="bg-red/10 text-red rounded-lg px-3 py-2">
          {name} {hindrance}.
        </p>
      )}
      <DeathSaves actor={actor} />
      {tactics && (
        <p className="text-soft wrap-anywhere">
          <span className="label mr-1.5">Tactics</span> <DiceText text={tactics} label={name} />
        </p>
      )}
      <Lists {...props} />
      <Magic actor={actor} />
      {stats.kind === 'hero' && isUp && (
        <p className="text-faint text-[13px]">
          When {name} hits, click the foe’s HP and type the damage, or select with <Kbd>j</Kbd>{' '}
          <Kbd>k</Kbd> and press <Kbd>d</Kbd>.
        </p>
      )}
      {stats.kind === 'creature' && stats.block.source !== IMPROVISED && (
        <div className="border-t pt-3 text-[13px]">
          <StatLines creature={stats.block} name={name} />
        </div>
      )}
    </div>
  );
}
