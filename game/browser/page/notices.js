// What a page says outside the game: a cover over the whole page, and a notice above the game. All text is added as
// text, never as HTML.

import { message } from "./messages.js";

export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export const button = (key, onclick) => element("button", { onclick }, message(key));

function fill(box, kept, text, controls) {
  box.replaceChildren(...box.querySelectorAll(kept), element("p", {}, text), ...controls);
  box.hidden = !text;
}

/** Covers the page with a text and some controls. An empty text uncovers it. */
export function showCover(text, ...controls) {
  fill(document.getElementById("cover"), "img, h1", text, controls);
}

/** Shows a text and some controls above the game. An empty text removes them. */
export function showNotice(text, ...controls) {
  fill(document.getElementById("notice"), "h1", text, controls);
}
