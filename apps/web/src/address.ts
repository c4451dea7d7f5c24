import type { Session } from "./session.ts";

export function linkInAddress(): string {
  const link = location.hash.slice(1);
  try {
    return decodeURIComponent(link);
  } catch {
    return link; // the application says what is wrong with it
  }
}

export function languageInAddress(): string {
  return new URLSearchParams(location.search).get("lang") ?? "";
}

/** It would outrank a choice from the menu at the next reload. */
export function dropLanguageFromAddress(): void {
  const address = new URL(location.href);
  address.searchParams.delete("lang");
  history.replaceState(null, "", address);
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
