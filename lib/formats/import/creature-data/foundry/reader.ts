import { isFields, type Fields } from '@/lib/engine/fields';
import { Unreadable, type DataReader } from '../../reading';
import { quoted, readEach } from '../notes';
import { at, wordsAt } from '../values';
import { Actor, withSystem } from './actor';
import { heroOf } from './character';
import { statBlockOf } from './npc';

function isActor(record: Fields): boolean {
  const system = record.system ?? record.data;
  if (typeof record.type !== 'string' || !isFields(system)) return false;
  return Array.isArray(record.items) || isFields(system.abilities);
}

function checkKind(record: Fields): void {
  const game = wordsAt(record, '_stats.systemId') || wordsAt(record, 'flags.exportSource.system');
  if (game && game !== 'dnd5e') {
    throw new Unreadable(`It is a Foundry actor for ${quoted(game)}, and only dnd5e is read.`);
  }
  if (record.type !== 'npc' && record.type !== 'character') {
    throw new Unreadable(`It is a Foundry ${quoted(record.type)}, and no NPC or character.`);
  }
  if (at(record, 'system.abilities.str.value') === undefined) {
    throw new Unreadable('It is a Foundry actor without the ability scores of dnd5e.');
  }
}

export const foundryActors: DataReader = {
  format: 'Foundry actor',
  fits: isActor,
  read: (records) =>
    readEach(
      records.map(withSystem),
      (record) => record.name,
      (record, name, notes) => {
        checkKind(record);
        const actor = new Actor(record, notes);
        return (actor.isNpc ? statBlockOf : heroOf)(actor, name);
      },
    ),
};
