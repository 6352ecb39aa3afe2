import { produce } from 'immer';
import { dealingAt, runOf } from '../expedition/run';
import { expeditionOf } from '../expedition/expedition';
import { creature, OddwaterTable } from '.';

const at = (id, name, fields = {}) => ({ id, name, x: 0, y: 0, ...fields });
const check = (fields) => ({
  form: 'check',
  approaches: [{ id: 'wits', skill: 'Wits', dc: 10 }],
  ...fields,
});

/**
 * A small book that owes nothing to the shipped ones.
 *
 *   gate - fork -+- high -+- mill - end
 *                +- low --+   |
 *                           isle (by boat)
 */
export const MARSH = {
  locations: [
    at('gate', 'The Gate', {
      paths: [{ to: 'fork' }],
      interactions: [
        {
          id: 'toads',
          name: 'Toads',
          kind: 'combat',
          required: true,
          roster: [{ creatureId: 'toad', count: 2 }],
          terms: { bounty: { gold: 7 } },
        },
        {
          id: 'chest',
          name: 'The chest',
          kind: 'treasure',
          challenge: { form: 'chest', prize: { gold: 10, xp: 10 } },
        },
        { id: 'tracks', name: 'Tracks', kind: 'discovery', after: ['toads'], prize: { xp: 5 } },
        { id: 'onward', name: 'Onward', kind: 'travel' },
      ],
    }),
    at('fork', 'The Fork', {
      paths: [
        { to: 'high', isExclusive: true },
        { to: 'low', isExclusive: true },
      ],
      interactions: [{ id: 'camp', name: 'The camp', kind: 'camp', restoresPercent: 50 }],
    }),
    at('high', 'High Road', { paths: [{ to: 'mill' }] }),
    at('low', 'Low Road', { paths: [{ to: 'mill', isOneWay: true }] }),
    at('mill', 'The Mill', {
      paths: [{ to: 'end' }],
      interactions: [
        {
          id: 'lock',
          name: 'The lock',
          kind: 'challenge',
          story: 'The lock is open',
          challenge: check({ prize: { xp: 20 } }),
        },
        { id: 'goat', name: 'A goat', kind: 'conversation', recruit: 'juniper', prize: { xp: 3 } },
        { id: 'boat', name: 'The boat', kind: 'passage', to: 'isle', otherEnd: 'jetty' },
      ],
    }),
    at('isle', 'The Isle', {
      interactions: [{ id: 'jetty', name: 'The jetty', kind: 'passage', to: 'mill' }],
    }),
    at('end', 'The Sluice', {
      entry: [{ of: [{ kind: 'story', name: 'The lock is open' }] }],
      interactions: [{ id: 'reeve', name: 'The reeve', kind: 'conversation', required: true }],
    }),
  ],
};

/** Maud and Finch, in Town, with that book in their atlas. Places are known by id. */
export class MarshTable extends OddwaterTable {
  constructor(settings = {}) {
    super(settings);
    this.bestiary.toad = creature();
    this.hero('Maud', { initiative: 5 }).hero('Finch', { initiative: 3 }).book(MARSH);
  }

  book(body, id = 'marsh', name = 'The Marsh') {
    return this.prepare({ kind: 'book', id, name, body: this.rules.check('book', body) });
  }

  /** `change` is handed the locations by id, and the book's body. */
  rewrite(change) {
    const { body } = this.prep.get('marsh');
    const byId = ({ locations }) => Object.fromEntries(locations.map((each) => [each.id, each]));
    return this.book(produce(body, (draft) => void change(byId(draft), draft)));
  }

  setOut(details = {}) {
    this.command({ type: 'setOut', bookId: 'marsh', ...details });
    return this;
  }

  go(...places: string[]) {
    for (const to of places) this.command({ type: 'travel', to });
    return this;
  }

  /** By the GM's ruling. */
  jump(to: string) {
    this.command({ type: 'travel', to, overrule: true });
    return this;
  }

  spot(interaction: string, location = this.here) {
    return { book: 'marsh', location, interaction };
  }

  play(type, interaction: string, details = {}) {
    this.command({ type, spot: this.spot(interaction), ...details });
    return this;
  }

  engage() {
    return this.play('engage', 'toads', { terms: { partyRoll: 7, foesRoll: 7 } });
  }

  fell(...names: string[]) {
    for (const name of names) this.set(name, { hp: 0 });
    return this;
  }

  endFight() {
    this.do({ type: 'fight.end' });
    return this;
  }

  pay() {
    this.do({ type: 'fight.pay', fightId: this.fight?.id ?? this.state.now.lastFightId });
    return this;
  }

  beatToads() {
    return this.engage().fell('Toad A', 'Toad B').endFight();
  }

  get run() {
    return runOf(this, 'marsh');
  }

  /** Undefined in Town. */
  get here() {
    return expeditionOf(this, this.prep)?.here.id;
  }

  outcome(interaction: string, location = this.here) {
    return dealingAt(this.run, { location, interaction }).outcome;
  }
}
