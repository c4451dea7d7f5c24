/** Keeps the engine's last answer, and wakes the engine when that answer asks for it. */
export abstract class Exchange<Update extends { wakeMs: number | null }> {
  private last!: Update;
  private timer = 0;

  protected constructor(private readonly show: (update: Update | null) => void) {}

  get update(): Update {
    return this.last;
  }

  abstract send(command: { type: "advance" }): void;

  /** Null leaves all but the board as it was. */
  protected receive(update: Update | null): void {
    if (update) {
      this.last = update;
      clearTimeout(this.timer);
      if (update.wakeMs !== null)
        this.timer = window.setTimeout(() => {
          this.send({ type: "advance" });
        }, update.wakeMs);
    }
    this.show(update);
  }
}
