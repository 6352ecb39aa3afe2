import sharp from 'sharp';
import { vi } from 'vitest';
import * as imagesRoute from '@/app/api/campaigns/[campaignId]/images/route';
import * as prepRoute from '@/app/api/campaigns/[campaignId]/prep/route';
import * as savesRoute from '@/app/api/campaigns/[campaignId]/saves/route';
import * as settingsRoute from '@/app/api/campaigns/[campaignId]/settings/route';
import { createCampaign } from '../../../campaigns/create-campaign';
import { readSample } from '../../../campaigns/samples';
import { reEncode } from '../../../images/re-encode';
import { Tab } from '../../../testing/campaign';
import { answerOf, prepOf } from '../facts';

function aMinutePasses() {
  vi.setSystemTime(Date.now() + 60_000);
}

/** A tab that remembers what it has sent. Its ids are unlike those that the tests send later. */
export class PlayingTab extends Tab {
  sent = [];
  private saveCount = 0;

  envelope(command) {
    aMinutePasses();
    return {
      id: `stored${String(this.revision + 1).padStart(3, '0')}`,
      revision: this.revision,
      command,
    };
  }

  async deliver(envelope) {
    const reply = await super.deliver(envelope).catch((cause) => {
      throw new Error(`${JSON.stringify(envelope.command)}: ${cause.message}`, { cause });
    });
    this.sent.push(envelope);
    return reply;
  }

  /** One of the rule set's own commands. */
  order(command, { realDice = false } = {}) {
    return this.deliver({ ...this.envelope({ type: 'rules', command }), realDice });
  }

  async rollEverything() {
    while (this.state.now.prompts.length > 0) {
      await this.send({ type: 'prompt.answerAll', answer: 'roll' });
    }
  }

  /** Fells every foe, ends the fight, and gives its id. */
  async win() {
    const { id } = this.fight;
    await this.send({ type: 'actor.set', targetIds: this.foeIds, changes: { hp: 0 } });
    await this.send({ type: 'fight.end' });
    return id;
  }

  saveAs(slot: string, name: string) {
    const body = { id: `stored-save${(this.saveCount += 1)}`, slot, name };
    return answerOf(this, savesRoute.POST, { body });
  }

  setUp(body) {
    return answerOf(this, settingsRoute.PATCH, { method: 'PATCH', body });
  }

  async record(id: string) {
    return (await prepOf(this)).find((record) => record.id === id);
  }

  async edit(id: string, change) {
    aMinutePasses();
    const record = await this.record(id);
    await this.prepare({ ...record, ...change(record) });
  }

  /** Deletes a record, in one save with the edits that follow from that. Gives its entry in the bin. */
  async bin(id: string, ...edited) {
    const ids = [id, ...edited.map((record) => record.id)].join();
    const { versions } = await answerOf(this, prepRoute.GET, { query: { ids } });
    const saves = [null, ...edited].map((record, index) => {
      return { id: versions[index].id, baseRevision: versions[index].revision, record };
    });
    await answerOf(this, prepRoute.POST, { body: { saves } });
    return (await answerOf(this, prepRoute.GET, { query: { ids: id } })).versions[0].revision;
  }

  async upload(name: string, background: string) {
    const picture = sharp({ create: { width: 24, height: 16, channels: 4, background } });
    const body = new Uint8Array(await picture.png().toBuffer());
    return (await answerOf(this, imagesRoute.POST, { body, query: { name } })).image.id;
  }
}

/** A sample with thumbnails for its pictures, since a fixture stays in git for ever. */
export async function startSample(gm, sample: string) {
  const contents = readSample(sample);
  for (const image of contents.images) {
    const { width, height, ...small } = await reEncode(
      await sharp(image.bytes).resize(32).png().toBuffer(),
    );
    Object.assign(image, small);
    Object.assign(
      contents.records.find(({ id }) => id === image.id),
      { width, height },
    );
  }
  return new PlayingTab(gm, await createCampaign(gm.id, contents)).reload();
}
