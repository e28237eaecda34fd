/** Today's timers, one running at a time. It works from the monotonic clock, as a hidden page gets few ticks. */
export class Countdown {
  /** Whole seconds left on the current timer, or `null` if the step has none. */
  seconds: number | null = $state(null);
  total: number = $state(0);
  running: boolean = $state(false);
  #left: Record<string, number>;
  #key: string | null = null;
  #endsAt = 0;
  #ticker: ReturnType<typeof setInterval> | undefined;

  constructor(
    saved: Readonly<Record<string, number>>,
    private readonly on: { change(): void; end(): void }
  ) {
    this.#left = { ...saved };
  }

  get saved(): Record<string, number> {
    return { ...this.#left };
  }

  /** Turns to a step's timer, where it was left. Keys start with the round; other rounds' timers are dropped. */
  show(timer: { key: string; seconds: number } | null, run: boolean): void {
    if ((timer?.key ?? null) === this.#key) return;
    this.#stop();
    this.#key = timer?.key ?? null;
    this.seconds = null;
    if (!timer) return;
    const today = Object.entries(this.#left).filter(
      ([key]) => parseInt(key) === parseInt(timer.key)
    );
    this.#left = Object.fromEntries(today);
    this.total = timer.seconds;
    this.#set(this.#left[timer.key] ?? timer.seconds * 1000);
    if (run) this.start();
  }

  start(): void {
    const left = this.#key ? this.#left[this.#key] : 0;
    if (this.running || !left) return;
    this.running = true;
    this.#endsAt = performance.now() + left;
    this.#ticker = setInterval(() => this.#tick(), 200);
  }

  pause(): void {
    if (!this.running) return;
    this.#stop();
    this.on.change();
  }

  add(seconds: number): void {
    const run = this.running || this.seconds === 0;
    this.#stop();
    this.#set((this.#left[this.#key ?? ''] ?? 0) + seconds * 1000);
    if (run) this.start();
    this.on.change();
  }

  #set(left: number): void {
    if (!this.#key) return;
    this.#left[this.#key] = Math.max(0, Math.round(left));
    this.seconds = Math.ceil(Math.max(0, Math.round(left)) / 1000);
  }

  #stop(): void {
    if (this.running) this.#set(this.#endsAt - performance.now());
    clearInterval(this.#ticker);
    this.running = false;
  }

  #tick(): void {
    const before = this.seconds;
    this.#set(this.#endsAt - performance.now());
    if (this.seconds === 0) {
      this.#stop();
      this.on.end();
    }
    if (this.seconds !== before) this.on.change();
  }
}
