import type { Session } from "./session.ts";

export function linkInAddress(): string {
  const link = location.hash.slice(1);
  try {
    return decodeURIComponent(link);
  } catch {
    return link; // the application says what is wrong with it
  }
}

/** Keeps the address at the user's place, with an entry in the history for each that they went to. */
export class Address {
  private shown: string | null = null;

  constructor(session: Session) {
    addEventListener("hashchange", () => {
      this.shown = null;
      session.panel = null;
      session.send({ type: "link", text: linkInAddress() });
      session.openPanel(null);
    });
  }

  show(link: string): void {
    if (link === this.shown) return;
    // The place that an address has just led to is no second entry.
    if (this.shown === null) history.replaceState(null, "", `#${link}`);
    else history.pushState(null, "", `#${link}`);
    this.shown = link;
  }
}
