import { produce } from 'immer';
import * as settingsRoute from '@/app/api/campaigns/[campaignId]/settings/route';
import { chooser } from '@/lib/engine/testing/chooser';
import type { Game } from './game';

/** Every list, number and switch in a value, each as its owner and its key. */
function fieldsIn(value) {
  return Object.entries(value).flatMap(([key, inner]) => {
    if (inner === null || typeof inner === 'string') return [];
    if (typeof inner !== 'object') return [[value, key]];
    const isList = Array.isArray(inner) && inner.length > 0;
    return [...(isList ? [[value, key]] : []), ...fieldsIn(inner)];
  });
}

function altered(record, dice) {
  return produce(record, (draft) => {
    const [owner, key] = chooser(dice).pick(fieldsIn(draft)) ?? [];
    const value = owner?.[key];
    if (Array.isArray(value)) value.splice(dice(value.length) - 1, 1);
    else if (typeof value === 'boolean') owner[key] = !value;
    else if (typeof value === 'number') owner[key] = dice(12) - 1;
  });
}

/** A record that the table or the screen names is the likeliest to be missed. */
function recordToSpoil(game: Game) {
  const { pick, oneIn } = chooser(game.dice);
  // A page goes only with its session.
  const records = [...game.prep.values()].filter(({ kind }) => kind !== 'page');
  const { table, screen } = game.newest.copy;
  const named = JSON.stringify([table.state, screen.showing]);
  const inPlay = records.filter(({ id }) => named.includes(`"${id}"`));
  return pick(inPlay.length > 0 && !oneIn(3) ? inPlay : records);
}

/** Pairs of an id and what is to be saved under it. Null deletes. */
function randomChanges(game: Game) {
  const { pick, oneIn } = chooser(game.dice);
  const missing = [...game.written].filter(([id]) => !game.prep.has(id));
  if (missing.length > 0 && oneIn(3)) return missing;
  if (game.style.rewrite && oneIn(3)) {
    const record = game.style.rewrite(game.table);
    return [[record.id, record]];
  }
  const record = recordToSpoil(game);
  const { id } = record;
  const holds = (other) =>
    [
      other.siteId,
      other.levelId,
      other.sectionId,
      other.kind === 'page' && other.sessionId,
    ].includes(id);
  const parts = [...game.prep.values()].filter(holds).map((part) => [part.id, null]);
  return pick([[[id, null], ...parts], [[id, altered(record, game.dice)]]]);
}

/** Gets an edit or a deletion ready, and returns the function that sends it. It may be refused. */
export function draftPrepEdit(game: Game) {
  const changes = randomChanges(game);
  return async () => {
    const told = changes.map(([id, record]) => (record ? JSON.stringify(record) : `delete ${id}`));
    game.trail.push(`prep: ${told.join(', ').slice(0, 600)}`);
    const status = await game.savePrep(changes, [200, 400, 409, 422]);
    game.trail.push(`prep -> ${status}`);
  };
}

/** Likewise, for a change of settings. */
export function draftSettings(game: Game) {
  const { pick, oneIn } = chooser(game.dice);
  const body = {
    heroRolls: pick(['players', 'app']),
    foeRolls: pick(['app', 'app', 'gm']),
    foeHealth: pick(['band', 'exact', 'none']),
    rollHitPoints: oneIn(2),
    rules: Object.fromEntries(game.style.switches.map((name) => [name, oneIn(2)])),
  };
  return async () => {
    game.trail.push(`settings: ${JSON.stringify(body)}`);
    await game.ask(settingsRoute.PATCH, { method: 'PATCH', body });
    await game.readPrep();
  };
}
