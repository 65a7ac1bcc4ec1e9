// Puts the game on a board. What to do is decided by `sleuth flash`'s own rules, in installer.py.
import { zipSync } from "fflate";

import { ask, show } from "./dialog.js";
import { download, make, timestamp } from "./dom.js";
import { Drive } from "./drive.js";
import { Refusal, unzipped } from "./python.js";

/**
 * @typedef {import("./python.js").Python} Python
 * @typedef {["remove" | "write", string] | ["copy", string, string]} Step
 * @typedef {{boardId: string, version: string, warning: string, toRead: string[]}} Board
 * @typedef {{copies: string[], moved: [string, string][], steps: Step[]}} Plan
 */

const HEADING = "Put it on my board";
const BOARDS =
  "The game runs on the PyGamer, PyBadge, PicoSystem, Picopad, uGame 22 and Sprig, " +
  "with CircuitPython 9.2 or 10.";
const HOW_TO_START = "Eject the drive, and only then press the board's reset button.";
const BY_HAND = [
  "1. Copy your own files from CIRCUITPY to the computer, and delete any code.txt from it.",
  "2. Unpack the zip. Copy its sleuth folder to CIRCUITPY, and then its code.py. " +
    "On a Mac, read its README_SLEUTH.txt first.",
  `3. ${HOW_TO_START}`,
];

let attempts = 0; // each has its own folder in the interpreter's files

/** @param {import("./main.js").Parts} parts */
export async function putOnBoard({ python }) {
  if (!("showDirectoryPicker" in window)) {
    await offerZip(python, "Only Chrome and Edge on a computer can write to a board. So, by hand:");
    return;
  }
  const steps = "Plug the board in, switch it on, and choose its drive, which is called CIRCUITPY.";
  const choice = await ask(
    HEADING,
    [BOARDS, steps],
    ["Choose the drive", "Do it by hand", "Cancel"],
  );
  if (choice === "Do it by hand") await offerZip(python, "By hand:");
  if (choice === "Choose the drive") {
    await install(python, new Drive(await showDirectoryPicker({ mode: "readwrite" })));
  }
}

/**
 * @param {Python} python
 * @param {string} reason
 */
async function offerZip(python, reason) {
  const choice = await ask(HEADING, [BOARDS, reason, ...BY_HAND], ["Download the zip", "Close"]);
  if (choice === "Download the zip")
    download(`pocket-sleuth-${VERSION}-circuitpy.zip`, python.gameZip);
}

/**
 * @param {Python} python
 * @param {Drive} drive
 */
async function install(python, drive) {
  show(HEADING, [`Checking ${drive.name}...`]);
  const board = await judge(python, drive);
  const folders = { drive: `/attempt${++attempts}/drive`, zip: `/attempt${attempts}/zip` };
  python.makeFolder(folders.drive);
  for await (const [path, content] of drive.read(board.toRead)) {
    if (content) python.writeFile(`${folders.drive}/${path}`, content);
    else python.makeFolder(`${folders.drive}/${path}`);
  }
  for (const [path, content] of unzipped(python.gameZip)) {
    python.writeFile(`${folders.zip}/${path}`, content);
  }
  /** @type {Plan} */
  const plan = python.call("plan_install", folders.drive, folders.zip, board.boardId);
  const fromDrive = (/** @type {string} */ path) => python.readFile(`${folders.drive}/${path}`);
  const fromZip = (/** @type {string} */ path) => python.readFile(`${folders.zip}/${path}`);
  if (plan.steps.length) {
    if (!(await confirm(board, plan, fromDrive))) return;
    await carryOut(plan.steps, async ([verb, path, copy]) => {
      if (verb === "remove") await drive.remove(path);
      if (verb === "write") await drive.write(path, fromZip(path));
      if (verb === "copy") await drive.write(copy, fromDrive(path));
    });
  }
  const moves = plan.moved.map(([path, backup]) => `Your ${path} is kept as ${backup}.`);
  await ask(HEADING, [`Pocket Sleuth ${VERSION} is on ${drive.name}.`, ...moves, HOW_TO_START]);
}

/**
 * @param {Python} python
 * @param {Drive} drive
 * @returns {Promise<Board>}
 */
async function judge(python, drive) {
  const names = await drive.namesInRoot();
  const found = names.find((name) => name.toLowerCase() === BOOT_OUTPUT);
  const bootOutput = found ? await drive.readText(found, BOOT_OUTPUT_BYTES) : null;
  return python.call("judge_drive", drive.name, names, bootOutput);
}

/**
 * Hands the owner a copy of their files. A page cannot see a download arrive, so it asks.
 * @param {Board} board
 * @param {Plan} plan
 * @param {(path: string) => Uint8Array} read
 */
async function confirm(board, plan, read) {
  const body = [`This is a ${board.boardId} with CircuitPython ${board.version}.`];
  if (board.warning) body.push(board.warning);
  if (plan.copies.length) {
    const name = `circuitpy-files-${timestamp()}.zip`;
    download(name, zipSync(Object.fromEntries(plan.copies.map((path) => [path, read(path)]))));
    body.push(
      "A board that loses power while it is being written can lose its files. " +
        `So yours have been downloaded as ${name}. See that it has arrived before you go on.`,
    );
  }
  body.push(...plan.moved.map(([path, backup]) => `Your ${path} will move to ${backup}.`));
  return (await ask(HEADING, body, ["Install", "Cancel"])) === "Install";
}

/**
 * @param {Step[]} steps
 * @param {(step: Step) => Promise<void>} take
 */
async function carryOut(steps, take) {
  const progress = make("progress", { max: steps.length, value: 0, ariaLabel: "Progress" });
  show(HEADING, [
    "Writing the game. This can take a few minutes, so leave the cable in.",
    progress,
  ]);
  const warn = (/** @type {Event} */ event) => event.preventDefault();
  addEventListener("beforeunload", warn);
  try {
    for (const step of steps) {
      await take(step);
      progress.value++;
    }
  } catch (error) {
    const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
    const cause = isFull
      ? "the drive is full"
      : String(error instanceof Error ? error.message : error);
    const advice = "See that the board is plugged in and has room, and install again to finish";
    throw new Refusal(`writing stopped (${cause}). ${advice}`);
  } finally {
    removeEventListener("beforeunload", warn);
  }
}
