// The page around the game: loading, storage, links and files.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { Tab, build, desktop, host, launch, native, root, sleep, tempFolder } from "./browser.mjs";

async function startRun(t, device, profile) {
  const site = await host(t);
  const browser = await launch(t, device, profile);
  const tab = await Tab.open(browser, site.url + "?seed=7");
  await tab.press(".", ".", ".");
  return { site, browser, tab };
}

async function continueRun(tab) {
  await tab.click("Continue");
  return (await tab.state()).turn;
}

const waitUntilOffline = (tab) => tab.page.waitForFunction(() => navigator.serviceWorker.controller, null, { polling: 50 });

/** Counts WebGL's draw calls in `globalThis.draws`. */
const countDraws = (tab) =>
  tab.page.addInitScript(() => {
    const draw = WebGLRenderingContext.prototype.drawArrays;
    WebGLRenderingContext.prototype.drawArrays = function (...values) {
      globalThis.draws = (globalThis.draws ?? 0) + 1;
      return draw.apply(this, values);
    };
  });

test("a first visit is small, asks no other site, plays sound and rests", async (t) => {
  const site = await host(t);
  const addresses = [];
  const tab = await Tab.open(await launch(t), site.url, (each) => (each.page.on("request", (request) => addresses.push(request.url())), countDraws(each)));
  const total = () => site.served.reduce((sum, { size }) => sum + size, 0);
  await waitUntilOffline(tab);
  // The service worker is fetched once the title shows.
  const afterTitle = site.served.splice(site.served.findIndex(({ name }) => name.endsWith("service_worker.js")));
  const bytes = total();
  site.served.push(...afterTitle);
  t.diagnostic(`the first visit transfers ${bytes} bytes before the title, and ${total()} in all`);
  assert.ok(bytes <= 3_000_000);
  assert.deepEqual(addresses.filter((address) => !address.startsWith(site.url)), []);
  assert.equal((await tab.state()).scene, "title");
  await tab.screenshot("desktop-title");

  await tab.press("Enter", "Enter", "s");
  await tab.page.waitForFunction(() => undergleam.module.SDL2.audio.currentOutputBuffer?.getChannelData(0).some((sample) => Math.abs(sample) > 0.001));
  await sleep(13_000);
  const draws = await tab.page.evaluate(() => draws);
  await sleep(2000);
  assert.equal(await tab.page.evaluate(() => globalThis.draws), draws);
  assert.deepEqual(site.served.filter(({ name }) => name.includes("fonts")), []);
  assert.deepEqual(tab.errors, []);
});

test("a reload and a killed browser lose no move", async (t) => {
  const profile = tempFolder();
  const { site, tab } = await startRun(t, desktop, profile);
  await tab.reload();
  assert.equal(await continueRun(tab), 3);
  // Enough moves for the journal to span several of the storage's blocks.
  await tab.press(..."s".repeat(40), ".", ".");
  spawnSync("pkill", ["-KILL", "-f", `user-data-dir=${profile}`]);
  await sleep(500);
  assert.equal(await continueRun(await Tab.open(await launch(t, desktop, profile), site.url)), 5);
});

test("after one visit it starts offline", async (t) => {
  const { site, browser, tab } = await startRun(t);
  await waitUntilOffline(tab);
  site.close();
  await tab.reload();
  assert.equal(await continueRun(tab), 3);
  assert.deepEqual((await tab.devtools.send("Page.getInstallabilityErrors")).installabilityErrors, []);
  await Tab.open(browser, site.url + "text.html");
});

test("an update keeps the run", async (t) => {
  const { site, tab } = await startRun(t);
  await waitUntilOffline(tab);
  const app = fs.readdirSync(site.files).find((name) => name.startsWith("app-"));
  fs.renameSync(path.join(site.files, app), path.join(site.files, "app-next"));
  for (const file of ["index.html", "text.html", "service_worker.js"].map((name) => path.join(site.files, name))) {
    fs.writeFileSync(file, fs.readFileSync(file, "utf8").replaceAll(app, "app-next"));
  }
  await tab.page.evaluate(async () => {
    const changed = new Promise((resolve) => (navigator.serviceWorker.oncontrollerchange = resolve));
    await (await navigator.serviceWorker.ready).update();
    await changed;
  });
  await tab.press(".");
  await tab.reload();
  assert.match(await tab.page.locator("script").getAttribute("src"), /app-next/);
  assert.equal(await continueRun(tab), 4);
});

test("a second tab takes the game from the first", async (t) => {
  const { site, browser, tab } = await startRun(t);
  const second = await Tab.open(browser, site.url);
  await tab.page.getByText("open in another tab").waitFor();
  await tab.page.keyboard.press(".");
  assert.equal(await continueRun(second), 3);
  await second.press(".", ".");
  await tab.page.evaluate(() => delete globalThis.undergleam);
  await tab.page.getByRole("button", { name: "Play here" }).click();
  await tab.loaded();
  assert.equal(await continueRun(tab), 5);
});

test("a tab that missed the news of a second tab still cannot store", async (t) => {
  const site = await host(t);
  const browser = await launch(t);
  const tab = await Tab.open(browser, site.url + "?seed=7", (each) => each.page.addInitScript(() => (globalThis.BroadcastChannel = class { postMessage() {} })));
  await tab.press(".");
  const second = await Tab.open(browser, site.url);
  await tab.page.keyboard.press(".");
  await tab.page.getByText("open in another tab").waitFor();
  await second.reload();
  assert.equal(await continueRun(second), 1);
});

test("full storage is reported, the save is offered as a file, and saving resumes", async (t) => {
  const site = await host(t);
  const origin = new URL(site.url).origin;
  const tab = await Tab.open(await launch(t), site.url + "?seed=7", (each) => each.devtools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 }));
  await tab.press(".", ".", ".");
  await tab.page.getByText("storage is full").waitFor();
  await tab.screenshot("desktop-storage-full");
  const file = await tab.download(() => tab.page.getByRole("button", { name: "Save as a file" }).click());
  const data = ["--data-dir", tempFolder()];
  native([...data, "import", file]);
  assert.match(native([...data, "--continue", "--text"]), /on turn 3/);

  await tab.devtools.send("Storage.overrideQuotaForOrigin", { origin });
  await tab.page.locator("canvas").focus();
  await tab.press(".");
  // Chromium remembers for half a minute how much room there was.
  await tab.page.getByText("storage is full").waitFor({ state: "detached", timeout: 60_000 });
  await tab.reload();
  assert.equal(await continueRun(tab), 4);
});

test("refused storage is reported, and the game still plays", async (t) => {
  const site = await host(t);
  const refuse = () => (IDBFactory.prototype.open = () => { throw new DOMException("", "SecurityError"); });
  const tab = await Tab.open(await launch(t), site.url + "?seed=7", (each) => each.page.addInitScript(refuse));
  await tab.page.getByText("does not let this page store").waitFor();
  await tab.press(".");
  assert.equal((await tab.state()).turn, 1);
});

test("a link starts its run, and a wrong one stays text", async (t) => {
  const site = await host(t);
  const browser = await launch(t);
  const tab = await Tab.open(browser, site.url + "?seed=18446744073709551615&class=prowler&rank=2&option=gentle");
  const { scene, seed, class: playerClass } = await tab.state();
  assert.deepEqual([scene, seed, playerClass, tab.page.url()], ["play", "18446744073709551615", "base:prowler", site.url]);
  const wrong = await Tab.open(browser, site.url + "?class=<img src=x>{seed}%25s");
  assert.equal((await wrong.state()).scene, "title");
  assert.match(await wrong.text(), /class '<img src=x>\{seed\}%s'/);
});

test("a mod's zip is picked, and a replay is dropped", async (t) => {
  const folder = tempFolder();
  native(["pack", path.join(root, "tests/mods/borrowed"), "--output", path.join(folder, "a <b> 光.zip")]);
  native(["sim", "--seeds", "1", "--bot", "random", "--record", folder, "--data-dir", folder]);
  const tab = await Tab.open(await launch(t), (await host(t)).url);
  await tab.click("Mods");
  await tab.pick(path.join(folder, "a <b> 光.zip"), () => tab.click("Open a file"));
  assert.match(await tab.text(), /'borrowed' is installed/);
  await tab.reload();
  assert.match(await tab.page.evaluate(() => undergleam.module.FS.readFile("/player/settings.toml", { encoding: "utf8" })), /mods = \["borrowed"\]/);

  const replay = fs.readdirSync(folder).find((name) => name.endsWith(".replay"));
  for (const type of ["dragEnter", "dragOver", "drop"]) {
    await tab.devtools.send("Input.dispatchDragEvent", { type, x: 600, y: 300, data: { items: [], files: [path.join(folder, replay)], dragOperationsMask: 1 } });
  }
  await tab.page.waitForFunction(() => undergleam.call("state").scene === "replay_viewer");
});

test("a run is exported, continued natively and brought back", async (t) => {
  const { tab } = await startRun(t);
  await tab.press("Escape");
  await tab.click("Back to the title", "Files");
  const data = ["--data-dir", tempFolder()];
  assert.match(native([...data, "import", await tab.download(() => tab.click("Export my files"))]), /1 new run/);
  assert.doesNotMatch(native([...data, "--continue", "--text"], "wait\nwait\n"), /changed/);
  const back = path.join(tempFolder(), "back.zip");
  native([...data, "export", back]);
  await tab.click("OK");
  await tab.pick(back, () => tab.click("Open a file"));
  assert.match(await tab.text(), /1 new run/);
  assert.equal(await continueRun(tab), 5);
});

test("Japanese and Russian get their fonts on demand", async (t) => {
  for (const [locale, pack] of [["ja-JP", "japanese-fonts"], ["ru", "full-fonts"]]) {
    const site = await host(t);
    const tab = await Tab.open(await launch(t, { ...desktop, locale }), site.url);
    assert.equal((await tab.state()).language, locale.slice(0, 2));
    await sleep(3000);
    assert.ok(site.served.some(({ name }) => name.includes(pack)));
    await tab.screenshot("desktop-" + locale);
  }
});

test("it is sharp in a frame, leaves the browser's keys alone, and survives a lost context", async (t) => {
  const site = await host(t);
  const browser = await launch(t, { ...desktop, deviceScaleFactor: 1.5 });
  const keepKey = () => addEventListener("keydown", (event) => (globalThis.lastKey = event), true);
  const tab = await Tab.open(browser, site.url + "?seed=7", (each) => each.page.addInitScript(keepKey));
  for (const [key, isTaken] of [["F6", false], ["Control+s", false], ["Alt+ArrowRight", false], ["Tab", true], ["ArrowLeft", true]]) {
    await tab.press(key);
    assert.equal(await tab.page.evaluate(() => lastKey.defaultPrevented), isTaken, key);
  }

  const before = (await tab.screenshot("desktop-play")).length;
  await tab.page.evaluate(async () => {
    const loser = canvas.getContext("webgl").getExtension("WEBGL_lose_context");
    loser.loseContext();
    await new Promise((resolve) => setTimeout(resolve, 300));
    loser.restoreContext();
  });
  await sleep(1500);
  await tab.click("Pack");
  assert.equal((await tab.state()).scene, "inventory");
  // An empty picture would compress to almost nothing.
  assert.ok((await tab.screenshot("desktop-restored")).length > before / 2);
  assert.deepEqual(tab.errors, []);

  fs.writeFileSync(path.join(site.files, "../outer.html"), '<iframe src="where/" width="800" height="600"></iframe>');
  await tab.page.goto(site.url + "../outer.html");
  const frame = tab.page.frames()[1];
  await frame.waitForFunction(() => globalThis.undergleam);
  assert.deepEqual(await frame.evaluate(() => [canvas.width, canvas.height]), [1200, 900]);
});

test("without WebGL it says so, and the text page plays", async (t) => {
  const page = await (await launch(t, desktop, tempFolder(), ["--disable-3d-apis"])).newPage();
  await page.goto((await host(t)).url);
  await page.getByRole("status").getByRole("link").click();
  await page.getByLabel("Seed").fill("7");
  await page.getByLabel(/^Prowler/).check();
  await page.screenshot({ path: path.join(build, "web-test/screens/text-menu.png"), fullPage: true });
  await page.getByRole("button", { name: "Begin" }).click();
  for (const line of ["wait", "<b>status</b>", "status"]) {
    await page.getByLabel("Command").fill(line);
    await page.keyboard.press("Enter");
  }
  const log = await page.getByRole("log").innerText();
  const expected = native(["--data-dir", tempFolder(), "--text", "--seed", "7", "--class", "prowler"], "wait\n<b>status</b>\nstatus\n");
  for (const line of expected.split("\n")) assert.ok(log.includes(line.replace(/^> ?/, "").trim()), line);
  await page.screenshot({ path: path.join(build, "web-test/screens/text-play.png") });
  await page.waitForFunction(() => !undergleam.storage.isBusy);
  await page.reload();
  await page.getByRole("button", { name: "Continue" }).click();
  assert.match(await page.getByRole("log").innerText(), /on turn 1/);
});

test("sim gives the native hashes in WebAssembly", (t) => {
  const options = ["sim", "--seeds", "1..10", "--all-classes", "--json", "--jobs", "1"];
  const timed = (run) => ((start) => [run(), performance.now() - start])(performance.now());
  const [expected, nativeTime] = timed(() => native(options));
  const [found, time] = timed(() => execFileSync(process.execPath, [path.join(build, "wasm/undergleam.js"), ...options]).toString());
  assert.equal(expected.trim().split("\n").length, 40);
  assert.equal(found, expected);
  t.diagnostic(`40 runs take ${(time / nativeTime).toFixed(2)} times as long in WebAssembly`);
});

test("memory stays under 256 MB while a whole winning run is shown", async (t) => {
  const folder = tempFolder();
  const runs = native(["sim", "--seeds", "1..3", "--option", "gentle", "--json", "--record", folder, "--data-dir", folder]);
  const win = runs.trim().split("\n").map((line) => JSON.parse(line)).find(({ outcome }) => outcome === "won");
  const replay = fs.readdirSync(folder).find((name) => new RegExp(`(^|\\D)${win.seed}\\D.*replay$`).test(name));
  const tab = await Tab.open(await launch(t, { viewport: { width: 800, height: 600 } }), (await host(t)).url + "?seed=7");
  await tab.press(".", "Escape");
  await tab.click("Back to the title", "Files");
  await tab.pick(path.join(folder, replay), () => tab.click("Open a file"));
  await tab.press(...Array(5).fill("ArrowUp"));
  await tab.page.waitForFunction((turns) => undergleam.call("state").turn >= turns, win.turns, { polling: 1000, timeout: 600_000 });
  const bytes = await tab.page.evaluate(() => undergleam.module.HEAPU8.length + performance.memory.usedJSHeapSize);
  t.diagnostic(`after ${win.turns} turns, WebAssembly's memory and the JavaScript heap have ${Math.round(bytes / 1e6)} MB`);
  assert.ok(bytes < 256e6);
});
