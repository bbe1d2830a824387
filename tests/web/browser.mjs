// Drives the built site in Chromium. `./run test web` builds what these tests need.

import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { createRequire } from "node:module";
import os from "node:os";
import path from "node:path";
import { serve } from "../../packaging/web/serve.mjs";

export const root = path.join(import.meta.dirname, "../..");
export const build = path.join(root, "build");
const { chromium } = createRequire(path.join(build, "web-test/"))("playwright-core");

export const desktop = { viewport: { width: 1280, height: 720 } };
export const phone = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };
export const phoneOnItsSide = { ...phone, viewport: { width: 844, height: 390 } };

export const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "undergleam-"));
process.on("exit", () => fs.rmSync(scratch, { recursive: true, force: true }));
export const tempFolder = () => fs.mkdtempSync(scratch + "/");

/** Runs the native game, and returns what it prints. */
export const native = (options, input = "") => execFileSync(path.join(build, "undergleam"), options, { input, stdio: "pipe" }).toString();

/** Serves a copy of the site from a subfolder, until the test ends. */
export async function host(test) {
  const folder = tempFolder();
  const site = { files: path.join(folder, "some/where"), served: [] };
  fs.cpSync(path.join(build, "web"), site.files, { recursive: true });
  const server = await serve(folder, 0, (name, size) => site.served.push({ name, size }));
  site.url = `http://127.0.0.1:${server.address().port}/some/where/`;
  site.close = () => (server.closeAllConnections(), server.close());
  test.after(site.close);
  return site;
}

/** Starts Chromium with a profile on the disk, which outlives the browser. */
export async function launch(test, device = desktop, profile = tempFolder(), flags = []) {
  const browser = await chromium.launchPersistentContext(profile, {
    executablePath: execFileSync("sh", ["-c", "command -v chromium"]).toString().trim(),
    args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-quic", "--disable-background-networking",
           "--disable-component-update", "--disable-sync", ...flags],
    locale: "en-GB",
    ...device,
  });
  browser.setDefaultTimeout(30_000);
  test.after(() => browser.close());
  return browser;
}

/** One tab with the game in it. */
export class Tab {
  static async open(browser, url, prepare) {
    const tab = new Tab();
    tab.page = await browser.newPage();
    tab.errors = [];
    tab.page.on("pageerror", (error) => tab.errors.push(error.message));
    tab.devtools = await browser.newCDPSession(tab.page);
    await prepare?.(tab);
    await tab.page.goto(url);
    await tab.loaded();
    return tab;
  }

  loaded() {
    return this.page.waitForFunction(() => globalThis.undergleam, null, { polling: 50 });
  }

  async reload() {
    await this.page.reload();
    await this.loaded();
  }

  /** Returns the game's state, once it has handled the input so far and stored the result. */
  state() {
    return this.page.evaluate(async () => {
      for (let frames = 0; frames < 2 || undergleam.storage.isBusy; ++frames) await new Promise(requestAnimationFrame);
      return undergleam.call("state");
    });
  }

  /** Waits until the hero and the camera have stopped. */
  async settled() {
    for (let before = ""; ; await sleep(200)) {
      const state = await this.state();
      const now = JSON.stringify([state.scene, state.turn, state.hero.map(Math.round)]);
      if (now === before) return state;
      before = now;
    }
  }

  async text() {
    return (await this.state()).texts.map(({ text }) => text).join("\n");
  }

  async press(...keys) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
      await this.state();
    }
  }

  /** Returns the place of the text that is, or matches, `wanted`. A dialog's text comes before the HUD's. */
  async find(wanted) {
    const { texts } = await this.state();
    const found = texts.filter(({ text }) => (wanted.test ? wanted.test(text) : text === wanted)).sort((a, b) => b.layer - a.layer);
    if (found.length === 0) throw new Error(`${wanted} is not among: ${texts.map(({ text }) => text).join(" | ")}`);
    return found[0].at;
  }

  async click(...texts) {
    for (const text of texts) {
      await this.page.mouse.click(...(await this.find(text)));
      await this.settled();
    }
  }

  async tap(...targets) {
    for (const target of targets) {
      // The game ignores taps for a third of a second after its scene changes.
      await sleep(400);
      await this.page.touchscreen.tap(...(Array.isArray(target) ? target : await this.find(target)));
      await this.settled();
    }
  }

  /** Returns the place of the cell at an offset from the hero. */
  async cell(x, y) {
    const { hero, cell } = await this.settled();
    return [hero[0] + x * cell, hero[1] + y * cell];
  }

  /** Puts fingers on the first list of places, moves them through the others, and lifts them. */
  async gesture(steps, milliseconds = 120) {
    for (const [index, places] of steps.entries()) {
      const touchPoints = places.map(([x, y], id) => ({ x, y, id }));
      await this.devtools.send("Input.dispatchTouchEvent", { type: index === 0 ? "touchStart" : "touchMove", touchPoints });
      await sleep(milliseconds);
    }
    await this.devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await this.settled();
  }

  /** Does `action`, which opens the file dialog, and picks a file there. */
  async pick(file, action) {
    const [chooser] = await Promise.all([this.page.waitForEvent("filechooser"), action()]);
    await chooser.setFiles(file);
    await this.page.waitForFunction(() => document.getElementById("file").value === "");
  }

  /** Does `action`, which starts a download, and returns the path of the file. */
  async download(action) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), action()]);
    const file = path.join(tempFolder(), download.suggestedFilename());
    await download.saveAs(file);
    return file;
  }

  /** Saves a screenshot in build/web-test/screens, for a person to look at. */
  screenshot(name) {
    return this.page.screenshot({ path: path.join(build, "web-test/screens", name + ".png") });
  }
}
