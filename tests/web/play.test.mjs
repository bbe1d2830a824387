// The game itself, played by keys and by touch. The screenshots are for a person to look at.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Tab, desktop, host, launch, phone, phoneOnItsSide, sleep } from "./browser.mjs";

/** The two ways to do each thing that the tutorial asks. */
function byKeys(tab) {
  const directions = { "1,0": "l", "-1,0": "h", "0,1": "j", "0,-1": "k", "1,1": "n", "-1,1": "b", "-1,-1": "y", "1,-1": "u" };
  const tools = { Shutter: "s", Flare: "f", Wait: ".", Ray: "5", Throw: "t", Fight: "Tab" };
  return {
    open: () => tab.press("ArrowDown", "Enter"),
    step: (x, y) => tab.press(directions[[x, y]]),
    tool: (name) => tab.press(tools[name]),
    async pickItem(name) {
      // The focused item is named twice: in its row, and above its description.
      for (let row = 0; row < 10 && (await tab.text()).split(name).length < 3; ++row) await tab.press("ArrowDown");
      await tab.press("Enter");
    },
    commit: () => tab.press("Enter"),
    agree: () => tab.press("ArrowLeft", "Enter"),
    chooseFirst: () => tab.press("Enter"),
  };
}

function byTouch(tab) {
  return {
    open: () => tab.tap("Tutorial"),
    step: async (x, y) => tab.tap(await tab.cell(x, y)),
    tool: (name) => tab.tap(name),
    pickItem: (name) => tab.tap(name, "Throw"),
    commit: () => tab.tap("Confirm"),
    agree: () => sleep(400).then(() => tab.screenshot("tutorial-touch-question")).then(() => tab.tap("Yes")),
    chooseFirst: () => tab.tap(/^Choose: /),
  };
}

async function playTutorial(tab, player, name) {
  const walk = async (x, y, steps = 1) => {
    for (let step = 0; step < steps; ++step) await player.step(x, y);
  };
  await player.open();
  await walk(1, 0, 9);
  assert.match(await tab.text(), name === "touch" ? /Tap Shutter to close the lantern/ : /Press s to close the lantern/);
  await tab.screenshot(`tutorial-${name}-sign`);
  await player.tool("Shutter");
  await walk(1, 0, 7);
  await player.tool("Shutter");
  await walk(1, 0, 6);
  await player.tool("Shutter");
  await walk(1, 0, 5);
  await tab.screenshot(`tutorial-${name}-ambush`);
  await walk(1, 0);
  assert.equal((await tab.state()).kills, 1);
  await player.tool("Shutter");
  await walk(1, 0, 6);
  await walk(0, 1, 5);
  await walk(-1, 1);
  await walk(-1, 0, 5);
  await player.tool("Throw");
  await tab.screenshot(`tutorial-${name}-pack`);
  await player.pickItem("Fire flask");
  await tab.screenshot(`tutorial-${name}-aim`);
  await player.commit();
  for (let turn = 0; turn < 23; ++turn) await player.tool("Wait");
  assert.ok((await tab.state()).kills >= 2);
  await walk(-1, 0, 11);
  await player.tool("Flare");
  await walk(-1, 0, 2);
  await player.tool("Flare");
  await walk(-1, 1, 2);
  await walk(-1, 0, 3);
  await player.agree();
  await tab.page.waitForFunction(() => undergleam.call("state").scene === "offered_menu");
  await sleep(600);
  await tab.screenshot(`tutorial-${name}-boons`);
  await player.chooseFirst();
  await walk(-1, -1, 2);
  await walk(-1, 0, 8);
  await tab.page.waitForFunction(() => undergleam.call("state").scene !== "play");
  await sleep(600);
  assert.match(await tab.text(), /Begin the descent|Continue/);
  await tab.screenshot(`tutorial-${name}-end`);
  assert.deepEqual(tab.errors, []);
}

test("the tutorial and its fights are played by keys", async (t) => {
  const tab = await Tab.open(await launch(t, desktop), (await host(t)).url);
  await playTutorial(tab, byKeys(tab), "keys");
});

test("the tutorial and its fights are played by touch", async (t) => {
  const tab = await Tab.open(await launch(t, phone), (await host(t)).url);
  await playTutorial(tab, byTouch(tab), "touch");
});

for (const [way, device] of Object.entries({ upright: phone, side: phoneOnItsSide })) {
  test(`every screen is reached by touch: ${way}`, async (t) => {
    const site = await host(t);
    const browser = await launch(t, device);
    const tab = await Tab.open(browser, site.url);
    const { width, height } = device.viewport;
    const scroll = async () => {
      await tab.gesture([[[width * 0.45, height * 0.7]], [[width * 0.45, height * 0.1]]], 300);
      // A tap on a list that still glides would only stop it.
      await sleep(2500);
    };
    const visit = async (scene, ...taps) => {
      await tab.tap(...taps);
      assert.equal((await tab.state()).scene, scene);
      await tab.screenshot(`${way}-${scene}`);
    };
    await visit("title");
    for (const [scene, button] of [["seed", "Choose a seed"], ["mods", "Mods"], ["help", "How to play"], ["files", "Files"]]) {
      await visit(scene, button);
      await tab.tap("Back");
    }
    await visit("options", "Options");
    for (let page = 0; page < 3; ++page) await scroll();
    await visit("key_bindings", "Keys and controller");
    await tab.tap("Back", "Back");
    await visit("class_selection", "Begin the descent");
    await tab.page.goto(site.url + "?seed=3&rank=10");
    await tab.loaded();
    await visit("play", "Explore", "Explore", "Explore");

    const before = await tab.settled();
    await tab.gesture([[before.hero]], 900);
    await tab.screenshot(`${way}-tooltip`);
    await tab.tap([width / 2, 20]);
    const [x, y] = before.hero;
    await tab.gesture([[[x - 30, y], [x + 30, y]], [[x - 40, y], [x + 40, y]]]);
    const after = await tab.settled();
    assert.ok(after.cell > before.cell && after.turn === before.turn);

    await visit("inventory", "Pack");
    await visit("map", "Back", "Map");
    await visit("targeting", "Back", "Ray");
    await visit("more_actions", "Cancel", "More");
    await visit("character", "Character sheet");
    await visit("pause", "Back", "Menu");
    await visit("log", "Log");
    await visit("codex", "Back", "Codex");
    await visit("codex_search", "Search");
    await tab.tap("_");
    await tab.page.getByRole("textbox").fill("lantern");
    await tab.page.getByRole("button", { name: "OK" }).tap();
    await tab.tap("OK");
    assert.match(await tab.text(), /lantern/);
    await tab.tap("Back");
    await scroll();
    await visit("question", "Abandon this run");
    await tab.tap("No");
    await visit("saved_runs", "Back to the title", "Saved runs");
    await tab.tap("Take it up");

    // The hero waits until the rising dark ends the run.
    for (let scene = "play"; scene !== "game_over"; scene = (await tab.state()).scene) {
      await (scene === "question" ? tab.press("ArrowLeft", "Enter") : tab.page.keyboard.type(".".repeat(20)));
    }
    await sleep(600);
    await browser.grantPermissions(["clipboard-read", "clipboard-write"]);
    await tab.tap("Copy a link");
    assert.equal(await tab.page.evaluate(() => navigator.clipboard.readText()), site.url + "?seed=3&class=lamplighter&rank=10");
    await visit("game_over", "OK");
    await visit("replay_viewer", "Watch the replay");
    await visit("replay_seek", "Turn…");
    await visit("history", "Back", "Leave", "History");
    assert.deepEqual(tab.errors, []);
  });
}
