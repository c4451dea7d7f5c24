import type { Host, Instance } from "./instance";

// As in platform/web/wasm/host.cpp.
const written = { yes: 0, blocked: 1, full: 2 };

/** Set for a moment, so that the other tabs hear of it. */
const clearedKey = "hanoi-cleared";

/** Where storage is blocked, even naming it throws. */
function withStorage<Value>(use: (storage: Storage) => Value): Value | null {
  try {
    return use(localStorage);
  } catch {
    return null;
  }
}

function write(key: string, text: string): number {
  try {
    localStorage.setItem(key, text);
    return written.yes;
  } catch (error) {
    return error instanceof DOMException && error.name === "QuotaExceededError"
      ? written.full
      : written.blocked;
  }
}

export function storageHost(instance: Instance): Host {
  return {
    keys(address: number, size: number): void {
      const prefix = instance.text(address, size);
      const keys = withStorage(Object.keys) ?? [];
      instance.give(keys.filter((key) => key.startsWith(prefix)).join("\n"));
    },
    get(address: number, size: number): boolean {
      const text = withStorage((storage) => storage.getItem(instance.text(address, size)));
      if (text !== null) instance.give(text);
      return text !== null;
    },
    set: (key: number, keySize: number, text: number, textSize: number): number =>
      write(instance.text(key, keySize), instance.text(text, textSize)),
    remove(address: number, size: number): void {
      withStorage((storage) => {
        storage.removeItem(instance.text(address, size));
      });
    },
  };
}

export function announceCleared(): void {
  withStorage((storage) => {
    storage.setItem(clearedKey, "now");
    storage.removeItem(clearedKey);
  });
}

export function onClearedElsewhere(listener: () => void): void {
  addEventListener("storage", ({ key, newValue }) => {
    if (key === clearedKey && newValue !== null) listener();
  });
}
