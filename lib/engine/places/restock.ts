import * as z from 'zod';
import { daysUntilDue, holdersOf } from '@/lib/places/restocking/clearing';
import {
  emptiedRoomsOf,
  filledRoomsOf,
  isUntouched,
  latestRollIn,
  rerollableRoomsOf,
  trapsToReset,
} from '@/lib/places/restocking/emptied';
import { previewedOn } from '@/lib/places/restocking/gold-left';
import { contentsWords, HINDRANCE_WORDS, isEmpty } from '@/lib/places/restocking/words';
import { residentsOf } from '@/lib/places/roster';
import { sectionName } from '@/lib/places/section-name';
import { roomTitle, type Site } from '@/lib/places/site';
import { GOLD_PER_TREASURE, goldWords } from '@/lib/places/stocking/budget';
import type { Kit } from '@/lib/places/stocking/kit';
import { stockRooms } from '@/lib/places/stocking/stock-rooms';
import { findRecord } from '@/lib/prep/records';
import { idSchema } from '@/lib/prep/records/fields';
import type { Room } from '@/lib/prep/records/room';
import { MAX_TREASURE, type Section } from '@/lib/prep/records/site';
import type { Contents } from '@/lib/prep/records/stocking';
import { defineCommand } from '../command';
import { say } from '../events';
import { newId, tell, type Play } from '../play';
import { refuse } from '../refusal';
import { counted, listOf } from '../words';
import { watchingSections } from './clearing';
import { watchingAssets } from './domain/follow-groups';
import { buryTheFallen, forget, forgetDeletedRooms, moveIn, nothingIn } from './restocked-entries';
import { openSection, openSite, requireRoom, requireSection } from './site-in-play';

function kitOf(play: Play, site: Site): Kit {
  const { prep, rules, dice } = play;
  return {
    site,
    state: openSite(play, site),
    prep,
    rules,
    dice,
    ruleSettings: play.settings.rules,
    coins: play.settings.hoardCoins,
    newId: () => newId(play),
    creatureName(id) {
      const block = play.creature(id);
      return block ? rules.describeCreature(block).name : undefined;
    },
    creatureXp(id) {
      const block = play.creature(id);
      return block ? rules.describeCreature(block).xp : 0;
    },
  };
}

/** A table that fails refuses the whole roll, so that no room is left empty by a slip in it. */
function rollRooms(play: Play, site: Site, section: Section, rooms: Room[]): void {
  const [first] = rooms;
  if (!first) return;
  if (!findRecord(play.prep, 'randomTable', section.monstersId ?? '')) {
    refuse(`${sectionName(site, section)} has no monster table to restock from.`);
  }
  const kit = kitOf(play, site);
  const level = site.levelOf(first);
  const kept = previewedOn(site, kit.state, level);
  const { contents, problems } = stockRooms(kit, level, rooms, { kept, isDressed: false });
  if (problems.length > 0) refuse(`${problems.join(' ')} Nothing was restocked.`);

  buryTheFallen(play, site, new Set(rooms.map(({ id }) => id)));
  for (const rolled of contents) {
    moveIn(play, site, rolled);
    const title = roomTitle(site.room(rolled.roomId) ?? first);
    tell(play, say`${title}: ${contentsWords(rolled)}`, { working: rolled.working });
  }
}

function earlyWords(daysLeft: number | null): string {
  if (daysLeft === null) return ' early, before it was cleared';
  return daysLeft > 0 ? ` ${counted(daysLeft, 'day')} early` : '';
}

const ADDED = 'Add a whole number of Treasure, from 0 to 1,000,000.';

const restockSection = defineCommand({
  schema: z.object({
    type: z.literal('section.restock'),
    sectionId: idSchema,
    /** Added to the section's budget for good. */
    treasure: z.int(ADDED).min(0, ADDED).max(MAX_TREASURE, ADDED).default(0),
  }),
  run(play, { sectionId, treasure }) {
    const { site, section } = requireSection(play, sectionId);
    const title = sectionName(site, section);
    const state = openSite(play, site);
    const rooms = emptiedRoomsOf(site, play.state, sectionId);
    const traps = trapsToReset(site, state, sectionId);
    if (rooms.length + traps.length === 0) refuse(`No room of ${title} has been emptied.`);

    const { minutes } = play.state.clock;
    const early = earlyWords(daysUntilDue(state, section, minutes));
    tell(play, say`${title} is restocked${early}: ${counted(rooms.length, 'emptied room')}`);
    const own = openSection(play, site, sectionId);
    own.added += treasure * GOLD_PER_TREASURE;
    if (treasure > 0)
      tell(play, say`Added to its budget: ${goldWords(treasure * GOLD_PER_TREASURE)}`);
    state.trapsSpent = state.trapsSpent.filter((id) => !traps.some((trap) => trap.id === id));
    if (traps.length > 0) tell(play, say`Set again: ${listOf(traps.map(({ name }) => name))}`);
    forgetDeletedRooms(play, site);
    watchingAssets(play, site, () => rollRooms(play, site, section, rooms));

    // With nobody to wipe out, it could never be cleared again, so its wait starts afresh.
    const isHeld = holdersOf(site, residentsOf(site, play.state), sectionId).length > 0;
    own.clearedAt = isHeld ? null : minutes;
    own.drivenOff = [];
    if (!isHeld) {
      const days = counted(section.restockDays, 'day');
      tell(play, say`No group has moved in, so it falls due again in ${days}`);
    }
    return `restocking ${title}`;
  },
});

/** Takes a room's latest roll back. It keeps an entry, by which it is known as once filled. */
function takeBack(play: Play, site: Site, room: Room): Contents {
  const state = openSite(play, site);
  const entry =
    latestRollIn(state, room.id) ?? refuse(`${roomTitle(room)} has not been restocked.`);
  const resident = residentsOf(site, play.state).find(({ group }) => group.id === entry.group?.id);
  if (resident?.fightId || !isUntouched(state, entry)) {
    refuse(`What was rolled for ${roomTitle(room)} has come into play, so it stands.`);
  }
  forget(play, site, entry);
  state.restocked.push(nothingIn(room.id, ['What was rolled has been taken out']));
  return entry;
}

const rerollRoom = defineCommand({
  schema: z.object({ type: z.literal('restock.reroll'), roomId: idSchema }),
  run(play, { roomId }) {
    const { site, room } = requireRoom(play, roomId);
    watchingSections(play, site, () => {
      takeBack(play, site, room);
      const filled = filledRoomsOf(site, play.state, room.sectionId);
      const hindrance = filled.find((each) => each.room.id === roomId)?.hindrance;
      if (hindrance) refuse(`No room is rolled where ${HINDRANCE_WORDS[hindrance]}.`);
      rollRooms(play, site, site.sectionOf(room), [room]);
    });
    return `rerolling ${roomTitle(room)}`;
  },
});

const rerollSection = defineCommand({
  schema: z.object({ type: z.literal('section.reroll'), sectionId: idSchema }),
  run(play, { sectionId }) {
    const { site, section } = requireSection(play, sectionId);
    const title = sectionName(site, section);
    const rooms = rerollableRoomsOf(site, play.state, sectionId);
    if (rooms.length === 0) refuse(`Nothing that was rolled for ${title} can be rolled again.`);
    watchingSections(play, site, () => {
      // All are taken back first, so that the whole of their treasure is there to be shared.
      for (const room of rooms) takeBack(play, site, room);
      rollRooms(play, site, section, rooms);
    });
    return `rerolling ${title}`;
  },
});

const emptyRoom = defineCommand({
  schema: z.object({ type: z.literal('restock.remove'), roomId: idSchema }),
  run(play, { roomId }) {
    const { site, room } = requireRoom(play, roomId);
    watchingSections(play, site, () => {
      const entry = takeBack(play, site, room);
      if (isEmpty(entry)) refuse(`Restocking put nothing in ${roomTitle(room)}.`);
      tell(
        play,
        say`Taken out of ${roomTitle(room)}: ${contentsWords({ ...entry, shortfall: 0 })}`,
      );
    });
    return `emptying ${roomTitle(room)}`;
  },
});

export const RESTOCK_COMMANDS = [restockSection, rerollRoom, rerollSection, emptyRoom] as const;
