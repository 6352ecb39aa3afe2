import { MAX_IDS_PER_READ, type PrepVersions, type RecordVersion } from '@/lib/prep/protocol';

export type Scope = `${'session' | 'site' | 'roomsOf' | 'kind' | 'linksTo'}=${string}`;

export interface PrepReader {
  read(query: string): Promise<PrepVersions>;
  /** Resolves when it is time to try again. */
  pause(failures: number): Promise<void>;
}

/** The part of the campaign's prep that this tab has read, as the server last had it. */
export class SavedPrep {
  readonly versions = new Map<string, RecordVersion>();
  loaded: ReadonlySet<Scope> = new Set();
  private readonly loads = new Map<Scope, Promise<void>>();
  private readonly askedIds = new Set<string>();
  /** Every change up to this revision is in `versions`. Null before the first read. */
  private caughtUpTo: number | null = null;
  private latest = 0;
  private isCatchingUp = false;

  constructor(
    private readonly reader: PrepReader,
    private readonly onChange: () => void,
  ) {}

  /** Answers can overtake one another, so an older version never replaces a newer. */
  accept(versions: readonly RecordVersion[]): void {
    for (const version of versions) {
      const known = this.versions.get(version.id);
      if (!known || known.revision < version.revision) this.versions.set(version.id, version);
    }
  }

  load(scope: Scope): Promise<void> {
    const loading =
      this.loads.get(scope) ??
      this.readPart(scope).then(() => {
        this.loaded = new Set(this.loaded).add(scope);
        this.onChange();
      });
    this.loads.set(scope, loading);
    return loading;
  }

  async loadIds(ids: readonly string[]): Promise<void> {
    const wanted = ids.filter((id) => !this.versions.has(id) && !this.askedIds.has(id));
    for (const id of wanted) this.askedIds.add(id);
    while (wanted.length > 0) {
      await this.readPart(`ids=${wanted.splice(0, MAX_IDS_PER_READ).join(',')}`);
      this.onChange();
    }
  }

  /** Reads what has changed, if the campaign has come as far as `revision` without this tab. */
  async catchUp(revision: number): Promise<void> {
    this.latest = Math.max(this.latest, revision);
    if (this.isCatchingUp) return;
    this.isCatchingUp = true;
    while (this.caughtUpTo !== null && this.caughtUpTo < this.latest) {
      const [since, target] = [this.caughtUpTo, this.latest];
      const reached = await this.read(`since=${since}`);
      if (this.caughtUpTo === since) this.caughtUpTo = Math.max(reached, target);
      this.onChange();
    }
    this.isCatchingUp = false;
  }

  private async readPart(query: string): Promise<void> {
    const revision = await this.read(query);
    this.caughtUpTo = Math.min(this.caughtUpTo ?? revision, revision);
    void this.catchUp(revision);
  }

  private async read(query: string): Promise<number> {
    for (let failures = 1; ; failures += 1) {
      const answer = await this.reader.read(query).catch(() => this.reader.pause(failures));
      if (!answer) continue;
      this.accept(answer.versions);
      return answer.revision;
    }
  }
}
