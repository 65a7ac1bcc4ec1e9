// Exporting and importing the save. The file is the one that the `sleuth` command uses.
import { ask } from "./dialog.js";
import { byId, download, timestamp } from "./dom.js";
import { fromHex, toHex } from "./hex.js";

/** @param {import("./storage.js").SaveStorage} storage */
export async function exportSave(storage) {
  if (storage.memory) download(`pocket-sleuth-${timestamp()}.sav`, fromHex(storage.memory));
  else await ask("Export the save", ["Nothing has been saved yet."]);
}

/** @param {import("./main.js").Parts} parts */
export async function importSave({ python, storage, game }) {
  const file = await pickFile();
  if (!file) return;
  const content = new Uint8Array(await file.slice(0, LARGEST_SAVE).arrayBuffer());
  /** @type {string} */
  const record = python.call("import_save", file.name, toHex(content));
  if (storage.memory) {
    const text = `${file.name} will replace the save in this browser. You get a copy of that first.`;
    if ((await ask("Import a save", [text], ["Cancel", "Replace"])) !== "Replace") return;
    await exportSave(storage);
  }
  game.powerOff();
  storage.keep(record);
  game.powerOn();
}

/**
 * It never resolves if they back out, since there is then nothing more to do.
 * @returns {Promise<File | undefined>}
 */
function pickFile() {
  const input = /** @type {HTMLInputElement} */ (byId("file"));
  input.value = ""; // so that the same file can be picked again
  input.click();
  return new Promise((resolve) => (input.onchange = () => resolve(input.files?.[0])));
}
