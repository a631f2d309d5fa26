const AT_ONCE = 4;

export interface Need<Item> {
  key: string;
  /** On screen. One that is not stays while there is room, but is not fetched. */
  isUrgent: boolean;
  load: (signal: AbortSignal) => Promise<Item>;
}

/** Holds the most needed of many things, up to a limit, and fetches them a few at a time. */
export class ByNeed<Item> {
  readonly held = new Map<string, Item>();
  private readonly loading = new Map<string, AbortController>();
  private readonly failed = new Set<string>();
  private wanted: Need<Item>[] = [];
  /** How many urgent ones there was no room for. */
  leftOut = 0;

  constructor(
    private readonly limit: number,
    private readonly onChange: () => void,
    private readonly release: (item: Item) => void = () => undefined,
  ) {}

  get waiting(): number {
    return this.wanted.filter(({ key }) => !this.held.has(key) && !this.failed.has(key)).length;
  }

  get failures(): number {
    return this.wanted.filter(({ key }) => this.failed.has(key)).length;
  }

  /** The most needed come first. Whatever is not among them is let go. */
  want(needs: Need<Item>[]): void {
    const urgent = needs.filter(({ isUrgent }) => isUrgent);
    const spare = needs.filter(({ key, isUrgent }) => !isUrgent && this.held.has(key));
    this.wanted = [...urgent, ...spare].slice(0, this.limit);
    this.leftOut = Math.max(0, urgent.length - this.limit);
    const keys = new Set(this.wanted.map(({ key }) => key));
    const unwanted = <T>(entries: Map<string, T>) => [...entries].filter(([key]) => !keys.has(key));
    for (const [key, request] of unwanted(this.loading)) {
      this.loading.delete(key);
      request.abort();
    }
    const dropped = unwanted(this.held);
    for (const [key, item] of dropped) {
      this.held.delete(key);
      this.release(item);
    }
    this.loadMore();
    if (dropped.length > 0) this.onChange();
  }

  retry(): void {
    this.failed.clear();
    this.loadMore();
  }

  private loadMore(): void {
    for (const need of this.wanted) {
      if (this.loading.size >= AT_ONCE) return;
      if (![this.held, this.loading, this.failed].some((known) => known.has(need.key))) void this.load(need);
    }
  }

  private async load({ key, load }: Need<Item>): Promise<void> {
    const request = new AbortController();
    this.loading.set(key, request);
    try {
      const item = await load(request.signal);
      if (request.signal.aborted) return this.release(item);
      this.held.set(key, item);
    } catch {
      if (request.signal.aborted) return;
      this.failed.add(key);
    }
    this.loading.delete(key);
    this.loadMore();
    this.onChange();
  }
}
