/** A longer gap between two touches is a pause, of which only this much counts. */
const LONGEST_LOOK_MS = 30_000;
const INPUTS = ["pointerdown", "pointermove", "keydown", "wheel"] as const;

/** Times a person's work in this page, without their pauses and without the time that it is hidden. */
export class HandsOn {
  private readonly began = performance.now();
  private last = this.began;
  private activeMs = 0;

  /** `onActive` hears of each stretch as it is counted. */
  constructor(private readonly onActive?: (ms: number) => void) {}

  /** Until the returned function is called. */
  watch(): () => void {
    const watching = new AbortController();
    const options = { signal: watching.signal, capture: true, passive: true };
    for (const input of INPUTS) addEventListener(input, () => this.count(), options);
    const onVisibility = () => (document.hidden ? this.count() : (this.last = performance.now()));
    document.addEventListener("visibilitychange", onVisibility, options);
    return () => watching.abort();
  }

  get effort(): { began_seconds_ago: number; hands_on_seconds: number } {
    this.count();
    return { began_seconds_ago: (this.last - this.began) / 1000, hands_on_seconds: this.activeMs / 1000 };
  }

  private count(): void {
    const now = performance.now();
    const stretch = Math.min(now - this.last, LONGEST_LOOK_MS);
    this.activeMs += stretch;
    this.last = now;
    this.onActive?.(stretch);
  }
}
