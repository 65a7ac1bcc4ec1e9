// Keeps the save in the browser, for one tab at a time.

const PREFIX = "pocket-sleuth/";
const SAVE_KEY = `${PREFIX}save`;
const HEX = /^(?:[0-9a-f]{2})*$/;

export class SaveStorage {
  /** The handheld's memory, in hexadecimal. It is right even when it could not be stored. */
  memory = "";
  #hasFailed = false;
  #hasAsked = false;
  #onFailure;

  /**
   * @param {(problem: string) => void} onFailure Called when keeping the save stops working.
   * @param {() => void} onOtherWriter Called if another tab has changed it, lock or no lock.
   */
  constructor(onFailure, onOtherWriter) {
    this.#onFailure = onFailure;
    addEventListener("storage", (event) => {
      if (event.key === SAVE_KEY && event.newValue !== this.memory) onOtherWriter();
    });
    try {
      const stored = localStorage.getItem(SAVE_KEY) ?? "";
      if (HEX.test(stored)) this.memory = stored;
      else onFailure("The save in this browser is damaged, so the game starts afresh.");
    } catch (error) {
      this.#fail(error);
    }
  }

  /** @param {string} memory */
  keep(memory) {
    this.memory = memory;
    try {
      localStorage.setItem(SAVE_KEY, memory);
      this.#hasFailed = false;
      this.#askToPersist();
    } catch (error) {
      this.#fail(error);
    }
  }

  /** Unless it agrees to this, a browser that is short of room clears a site's storage unasked. */
  #askToPersist() {
    if (!this.#hasAsked) navigator.storage?.persist().catch(() => false);
    this.#hasAsked = true;
  }

  /** @param {unknown} error */
  #fail(error) {
    if (this.#hasFailed) return;
    this.#hasFailed = true;
    const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
    const cause = isFull ? "This browser's storage is full" : "This browser blocks storage";
    this.#onFailure(`${cause}, so your game is not being saved. Export it before you leave.`);
  }
}

/**
 * Resolves once no other tab has the game, and keeps them off until this one is closed.
 * @param {() => void} onWait Called if there is such a tab.
 * @returns {Promise<void>}
 */
export async function takeTurn(onWait) {
  // The lock of a page that has just been reloaded takes a moment to be let go.
  const patience = setTimeout(onWait, 500);
  await new Promise((resolve) => {
    const holdForEver = () => new Promise(() => resolve(null));
    // There are no locks on a plain http site, nor where storage is blocked.
    (navigator.locks?.request(SAVE_KEY, holdForEver) ?? Promise.reject()).catch(resolve);
  });
  clearTimeout(patience);
}

/** @param {string} name */
export function readSetting(name) {
  try {
    return localStorage.getItem(PREFIX + name);
  } catch {
    return null;
  }
}

/**
 * @param {string} name
 * @param {string} value
 */
export function writeSetting(name, value) {
  try {
    localStorage.setItem(PREFIX + name, value);
  } catch {
    // It then lasts until the page is closed. Only the save is worth a notice.
  }
}
