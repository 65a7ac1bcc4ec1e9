import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { after, test } from "node:test";

import { CHECKOUT, hurriedClock, IS_FIREFOX, launch, visit } from "./rig.js";

const browser = await launch();
after(() => browser.close());
const hurried = { before: [[hurriedClock]] };
const MOST_BYTES = 550_000;

async function withACase(t, options = hurried) {
  const visitor = await visit(t, browser, options);
  await visitor.startRivals();
  return visitor;
}

function keptOffline({ page }) {
  return page.waitForFunction(() => navigator.serviceWorker.controller, { polling: 20 });
}

async function pickSave(visitor, file) {
  await visitor.click("More");
  const picking = visitor.page.waitForFileChooser();
  await visitor.click("Import a save");
  await (await picking).accept([file]);
}

test("it is small, and goes on after a reload with its host gone", async (t) => {
  const visitor = await withACase(t);
  await keptOffline(visitor);
  const bytes = [...visitor.site.sent.values()].reduce((sum, size) => sum + size);
  assert.ok(bytes <= MOST_BYTES, `it takes ${bytes} bytes`);
  const fetched = await visitor.page.evaluate(() =>
    performance.getEntriesByType("resource").map((entry) => entry.name),
  );
  assert.ok(fetched.length > 3 && fetched.every((url) => url.startsWith(visitor.site.url)));
  visitor.site.stop();
  await visitor.reload();
  await visitor.choose("Continue");
  assert.match(await visitor.text(), /Fox/);
});

test("it asks the browser once to keep its storage, when there is something to keep", async (t) => {
  const countRequests = () => {
    Object.assign(window, { requests: 0 });
    navigator.storage.persist = async () => Boolean(window.requests++);
  };
  const visitor = await visit(t, browser, { before: [[hurriedClock], [countRequests]] });
  const requests = () => visitor.page.evaluate(() => window.requests);
  assert.equal(await requests(), 0);
  await visitor.startRivals();
  assert.equal(await requests(), 1);
});

test("Check reports on no board", async (t) => {
  const visitor = await visit(t, browser, hurried);
  await visitor.choose("Settings");
  await visitor.choose("Check");
  assert.match(await visitor.text(), /> Buttons/);
  assert.doesNotMatch(await visitor.text(), /Report/);
});

test("it can be installed as an app", { skip: IS_FIREFOX }, async (t) => {
  const visitor = await visit(t, browser);
  const driver = await visitor.page.createCDPSession();
  const { errors, data } = await driver.send("Page.getAppManifest");
  assert.deepEqual([errors, JSON.parse(data).display], [[], "standalone"]);
  const { installabilityErrors } = await driver.send("Page.getInstallabilityErrors");
  const reasons = installabilityErrors.map(({ errorId }) => errorId);
  assert.deepEqual(
    reasons.filter((reason) => reason !== "in-incognito"),
    [],
  );
});

test("an update waits to be asked, and keeps the save", async (t) => {
  const visitor = await withACase(t);
  await keptOffline(visitor);
  const { files } = visitor.site;
  const save = await visitor.save();
  const change = (name, ...words) =>
    files.set(
      name,
      files
        .get(name)
        .toString()
        .replace(...words),
    );
  change("index.html", "<h1>Pocket", "<h1>Newer");
  change("worker.js", /[0-9a-f]{64}/, "newer");
  await visitor.reload();
  await visitor.reads("#notices", "A new version is ready");
  await visitor.reads("h1", "Pocket");
  await Promise.all([visitor.page.waitForNavigation(), visitor.click("Update")]);
  await visitor.reads("h1", "Newer");
  await visitor.reads("[role=log]", "> Continue");
  assert.equal(await visitor.save(), save);
  assert.equal((await visitor.page.evaluate(() => caches.keys())).length, 1);
});

test("an exported save is the handheld's memory", async (t) => {
  const visitor = await withACase(t);
  await visitor.click("More");
  await visitor.click("Export the save");
  assert.equal((await visitor.downloaded(".sav")).toString("hex"), await visitor.save());
});

for (const name of ["version-1", "version-2", "version-3"]) {
  test(`${name}.sav is imported, after asking and with a copy of what it replaces`, async (t) => {
    const visitor = await withACase(t);
    const file = path.join(CHECKOUT, `tests/saves/${name}.sav`);
    const save = await visitor.save();
    await pickSave(visitor, file);
    await visitor.click("Cancel");
    assert.equal(await visitor.save(), save);
    await pickSave(visitor, file);
    await visitor.click("Replace");
    assert.equal((await visitor.downloaded(".sav")).toString("hex"), save);
    await visitor.reads("[role=log]", "> Continue");
    assert.ok(fs.readFileSync(file, "hex").startsWith(await visitor.save()));
    await visitor.reload();
    assert.match(await visitor.text(), /> Continue/);
  });
}

test("a wrong file is refused, and nothing is lost", async (t) => {
  const visitor = await withACase(t);
  const save = await visitor.save();
  const damaged = Buffer.from(save, "hex");
  damaged[100] ^= 1;
  for (const [content, reason] of [
    ["", "is not a Pocket Sleuth save"],
    ["Dear diary, ".repeat(100_000), "is not a Pocket Sleuth save"],
    [damaged, "is damaged"],
  ]) {
    const file = path.join(visitor.downloads, "Zoë's <b>.sav");
    fs.writeFileSync(file, content);
    await pickSave(visitor, file);
    await visitor.reads("dialog[open]", `Zoë's <b>.sav ${reason}`);
    await visitor.click("Close");
  }
  assert.equal(await visitor.save(), save);
});

test("a second tab waits for the first to close, and then has its save", async (t) => {
  const visitor = await visit(t, browser, hurried);
  const first = visitor.page;
  const second = (visitor.page = await first.browserContext().newPage());
  await second.goto(visitor.site.url);
  await visitor.reads("#cover", "open in another tab");
  visitor.page = first;
  await first.bringToFront();
  await visitor.startRivals();
  await first.close();
  visitor.page = second;
  await visitor.reads("[role=log]", "> Continue");
});

test("without locks, a tab stops when another one saves", async (t) => {
  const noLocks = () => Object.defineProperty(navigator, "locks", { value: undefined });
  const visitor = await visit(t, browser, { before: [[noLocks]] });
  const first = visitor.page;
  visitor.page = await first.browserContext().newPage();
  await visitor.page.goto(visitor.site.url);
  await visitor.settle();
  await visitor.startRivals();
  visitor.page = first;
  await visitor.reads("#cover", "played in another tab");
});

function blockStorage() {
  Object.defineProperty(window, "localStorage", {
    get() {
      throw new DOMException("Access is denied.", "SecurityError");
    },
  });
}

function fillStorage() {
  for (let size = 1 << 22; size >= 1; size >>= 1) {
    try {
      for (;;) localStorage.setItem(`filler ${localStorage.length}`, "x".repeat(size));
    } catch {
      continue;
    }
  }
}

for (const [spoil, words] of [
  [blockStorage, "blocks storage"],
  [fillStorage, "storage is full"],
]) {
  test(`it says that the browser ${words}, plays on, and can export`, async (t) => {
    const visitor = await withACase(t, { before: [[hurriedClock], [spoil]] });
    await visitor.reads("#notices", words);
    await visitor.click("Export");
    assert.equal((await visitor.downloaded(".sav")).toString("latin1", 0, 8), "PktSleut");
  });
}
