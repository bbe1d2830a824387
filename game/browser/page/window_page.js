// The page with the game in a canvas. It gives the game a step for each frame while the picture moves, and for each input.

import { download, unpack } from "./downloads.js";
import { Game, takeLinkQuery } from "./game.js";
import { message, setLanguage } from "./messages.js";
import { button, element, showCover, showNotice } from "./notices.js";

const canvas = document.getElementById("canvas");
const prompt = document.getElementById("prompt");
const requestedFonts = new Set();
let hasContext = true;
let isFrameRequested = false;

const game = new Game({
  canvas,
  stored: wake,
  openFile: (path) => send("drop", path),
  requests: {
    copy: (text) => navigator.clipboard?.writeText(text).catch(() => {}),
    needCharacter: (code) => addFonts(code >= 0x2e80 ? "japanese_fonts" : "full_fonts"),
    askForText(label) {
      prompt.querySelector("span").textContent = label;
      prompt.querySelector("input").value = "";
      prompt.showModal();
    },
  },
});

/** Calls the game. An error that the game has not handled stops it. */
function call(name, argument) {
  try {
    return game.isStopped ? null : game.call(name, argument);
  } catch (error) {
    console.error(error);
    game.stop(`${message("crashed")} ${error.message}`, "try_again");
  }
}

function send(name, argument) {
  call(name, argument);
  wake();
}

/** Returns true if another step is needed soon. */
function step() {
  return hasContext && !document.hidden && (game.storage.isBusy || call("step"));
}

/** Steps in every frame until the picture is at rest. A browser gives a hidden tab no frames. */
function wake() {
  if (isFrameRequested) return;
  isFrameRequested = true;
  requestAnimationFrame(() => {
    isFrameRequested = false;
    if (step()) wake();
  });
}

/** A hidden tab takes no steps, so the game cannot stop its own music. */
function updateSound() {
  if (!game.isStopped) game.module.SDL2?.audioContext?.[document.hidden ? "suspend" : "resume"]();
}

async function addFonts(pack) {
  if (requestedFonts.has(pack)) return;
  requestedFonts.add(pack);
  try {
    unpack(await download(pack), game.module.FS);
    send("reload_fonts");
  } catch {
    showNotice(message("no_font"), button("close", () => showNotice("")));
    addEventListener("online", () => requestedFonts.delete(pack) && addFonts(pack), { once: true });
  }
}

/** SDL would take every key of the page. This listener comes first, and keeps from SDL those that are the browser's. */
function leaveBrowserKeys(event) {
  const isShortcut = (event.ctrlKey || event.altKey || event.metaKey) && !event.getModifierState("AltGraph");
  const isBrowserKey = /^F([3-9]|1\d)$/.test(event.key) || (event.key === "Tab" && event.shiftKey);
  const isForPage = event.target !== canvas && event.target !== document.body;
  if (isShortcut || isBrowserKey || isForPage || game.isStopped) event.stopImmediatePropagation();
}

function listenBeforeSdl() {
  for (const type of ["keydown", "keypress"]) addEventListener(type, leaveBrowserKeys, true);
  addEventListener("wheel", (event) => event.ctrlKey && event.stopImmediatePropagation(), true);
  // SDL reports a touch that the system has cancelled as one that ended, which would be a tap.
  addEventListener("touchcancel", () => (step(), send("cancel_touch")), true);
}

function listenAfterSdl() {
  const inputs = ["keydown", "keyup", "mousedown", "mousemove", "mouseout", "wheel", "touchstart", "touchmove"];
  for (const type of [...inputs, "resize", "focus", "blur", "gamepadconnected"]) addEventListener(type, wake);
  document.addEventListener("visibilitychange", () => (updateSound(), wake()));
  // Sound, a download, a file dialog, the clipboard and a keyboard may start only while a click or a tap is being handled.
  for (const type of ["mouseup", "touchend"]) addEventListener(type, () => (step(), updateSound(), wake()));
  // A controller sends no events, so it is polled.
  setInterval(() => navigator.getGamepads?.().some(Boolean) && wake(), 30);

  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  canvas.addEventListener("pointerdown", () => canvas.focus());
  // SDL reads the canvas's size on a resize of the window, so it is told of the other changes in the same way.
  new ResizeObserver(() => dispatchEvent(new Event("resize"))).observe(canvas);
  canvas.addEventListener("webglcontextlost", (event) => {
    event.preventDefault();
    hasContext = false;
  });
  canvas.addEventListener("webglcontextrestored", () => {
    hasContext = true;
    send("restore_graphics");
  });
  prompt.querySelector("form").onsubmit = () => send("type", prompt.querySelector("input").value);
}

async function start() {
  const otherPage = document.getElementById("other-page");
  otherPage.search = location.search;
  if (!(await game.load())) return;
  if (!element("canvas").getContext("webgl")) {
    showCover(message("no_webgl"), element("a", { href: otherPage.href }, message("text_mode")));
    return;
  }
  listenBeforeSdl();
  const language = call("open_window", { query: takeLinkQuery(), touch: matchMedia("(pointer: coarse)").matches });
  if (game.isStopped) return;
  otherPage.search = "";
  setLanguage(language);
  listenAfterSdl();
  step();
  wake();
  showCover("");
  canvas.focus();
  globalThis.undergleam = game;
  game.keepOffline();
}

start();
