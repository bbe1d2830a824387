// The page with the text mode: a log that a screen reader announces, a field for commands, and forms in place of the
// command line's flags.

import { Game, takeLinkQuery } from "./game.js";
import { message, setLanguage } from "./messages.js";
import { element, showCover } from "./notices.js";

const maxLogEntries = 300;
const byId = (id) => document.getElementById(id);
const game = new Game({ stored() {}, openFile: (path) => send("drop", path) });

function print(text, className = "") {
  const log = byId("log");
  if (text.trim()) log.append(element("p", { className }, text.trimEnd()));
  while (log.children.length > maxLogEntries) log.firstChild.remove();
  log.scrollTop = log.scrollHeight;
}

function showChoices() {
  const choices = game.call("choices");
  setLanguage(choices.language);
  byId("language").value = document.documentElement.lang;
  byId("resume").hidden = choices.runs.length === 0;
  byId("resume").elements.run.replaceChildren(...choices.runs.map(({ id, name }) => new Option(name, id)));
  byId("start").elements.rank.max = choices.highest_rank;
  for (const [list, name, type] of [["classes", "class", "radio"], ["options", "option", "checkbox"]]) {
    const labels = choices[list].map((choice) => {
      const input = element("input", { type, name, value: choice.id, checked: choice.is_default });
      return element("label", {}, input, `${choice.name}: ${choice.about}`);
    });
    byId(list).replaceChildren(byId(list).querySelector("legend"), ...labels);
  }
}

/** Sends a request, prints the answer, and shows the command field or the forms. */
function send(name, argument) {
  if (game.isStopped) return;
  const wasOpen = !byId("play").hidden;
  let isOpen = wasOpen;
  try {
    const answer = game.call(name, argument);
    isOpen = answer.is_open;
    print(answer.text);
  } catch (error) {
    error instanceof WebAssembly.RuntimeError ? game.stop(`${message("crashed")} ${error.message}`, "try_again") : print(error.message);
  }
  byId("play").hidden = !isOpen;
  byId("menu").hidden = isOpen;
  if (!isOpen && !game.isStopped) showChoices();
  if (isOpen !== wasOpen) (isOpen ? byId("play").elements.line : byId("log")).focus();
}

function onSubmit(id, handle) {
  byId(id).onsubmit = (event) => {
    event.preventDefault();
    handle(byId(id));
  };
}

async function start() {
  if (!(await game.load())) return;
  game.call("open_text");
  onSubmit("play", ({ elements: { line } }) => {
    print(`> ${line.value}`, "typed");
    send("line", line.value);
    line.value = "";
  });
  onSubmit("resume", (form) => send("resume", form.elements.run.value));
  onSubmit("start", (form) => send("start", [...new FormData(form)].map(([name, value]) => [name, value.trim()]).filter(([, value]) => value)));
  byId("tutorial").onclick = () => send("start", [["level", "tutorial"]]);
  byId("history").onclick = () => send("history");
  byId("export").onclick = () => game.call("export");
  byId("open").onclick = () => game.pickFile();
  byId("language").onchange = (event) => send("language", event.target.value);
  showCover("");
  document.querySelector("main").hidden = false;
  showChoices();
  send("start", takeLinkQuery());
  globalThis.undergleam = game;
  game.keepOffline();
}

start();
