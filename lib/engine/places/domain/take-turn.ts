import * as z from 'zod';
import { clockWords } from '@/lib/places/clock';
import { turnProblem } from '@/lib/places/fronts/order-problem';
import { orderSchema, STEPS, type Order } from '@/lib/places/fronts/orders';
import { realmOf, type Realm } from '@/lib/places/fronts/realm';
import { nextTurnNumber, REPORTS_KEPT } from '@/lib/places/fronts/turns';
import { idSchema } from '@/lib/prep/records/fields';
import { defineCommand } from '../../command';
import { say } from '../../events';
import { tell, type Play } from '../../play';
import { refuse } from '../../refusal';
import { openSite, requireSite } from '../site-in-play';
import { carryOut } from './carry-out';
import { holdingIn } from './step';

/** Step by step, and within a step by a d6. A tie goes to the section that the site lists first. */
function lineUp(play: Play, realm: Realm, orders: Order[]): { queue: Order[]; precedence: string } {
  if (orders.length === 1) return { queue: orders, precedence: '' };
  const rolled = realm.sections
    .flatMap(({ id, name }) => {
      const order = orders.find(({ sectionId }) => sectionId === id);
      return order ? { name, order, face: play.dice(6) } : [];
    })
    .sort((one, other) => other.face - one.face);
  const byRoll = rolled.map(({ order }) => order);
  return {
    queue: STEPS.flatMap((type) => byRoll.filter((order) => order.type === type)),
    precedence: `Who goes first, on a d6: ${rolled.map(({ name, face }) => `${name} ${face}`).join(', ')}`,
  };
}

export const takeTurn = defineCommand({
  schema: z.object({
    type: z.literal('domain.turn'),
    siteId: idSchema,
    /** The turn that the orders were written for, so that a double press takes one. */
    number: z.int().min(1),
    orders: z.array(orderSchema).max(500, 'A turn can have 500 orders at most.'),
  }),
  run(play, { siteId, number, orders }) {
    const site = requireSite(play, siteId);
    const state = openSite(play, site);
    const next = nextTurnNumber(state);
    if (number !== next) refuse(`Those orders were for turn ${number}, and turn ${next} is next.`);
    const before = realmOf(site, state);
    const problem = turnProblem(before, orders);
    if (problem) refuse(problem);

    const { queue, precedence } = lineUp(play, before, orders);
    const news = queue.map((order) => {
      const realm = realmOf(site, state);
      const section = holdingIn({ realm }, order.sectionId);
      return carryOut({ play, site, state, realm, section }, order);
    });
    const at = play.state.clock.minutes;
    const reports = [{ number, at, news, precedence }, ...state.domain.reports];
    state.domain.reports = reports.slice(0, REPORTS_KEPT);

    const heading = say`Domain turn ${number} in ${site.record.name}: ${clockWords(at)}`;
    tell(play, heading, precedence ? { working: [precedence] } : {});
    for (const { text, working } of news) tell(play, [text], working ? { working: [working] } : {});
    return `domain turn ${number}`;
  },
});
