// What both pages share: loading the game, calling it, and moving files in and out of it.

import { download, unpack } from "./downloads.js";
import { message, setLanguage } from "./messages.js";
import { button, element, showCover, showNotice } from "./notices.js";
import { release } from "./release.js";
import { PlayerStorage } from "./storage.js";

const maxFileBytes = 256 << 20;

/** Returns the query of the page's link, and removes it, so that a reload does not start the run again. */
export function takeLinkQuery() {
  const query = [...new URLSearchParams(location.search)];
  history.replaceState(null, "", location.pathname);
  return query;
}

export class Game {
  /** True once the game must not be called again. */
  isStopped = false;
  module;
  storage;
  #page;
  #isStorageFailing = false;

  /**
   * `page` has `openFile(path)`, `stored()`, which is called after each transaction, and optionally a `canvas` and more
   * `requests` that the game may make.
   */
  constructor(page) {
    this.#page = page;
  }

  /** Loads the game and the player's files. Returns false after it has shown why it cannot. */
  async load() {
    setLanguage(navigator.language);
    if (!globalThis.WebAssembly?.Tag || !globalThis.DecompressionStream) {
      showCover(message("old_browser"));
      return false;
    }
    const progress = element("progress", { value: 0, max: release.program.size + release.assets.size });
    showCover(message("loading"), progress);
    const count = (bytes) => (progress.value += bytes);
    try {
      const [{ default: createModule }, wasmBinary, assets] = await Promise.all([
        import("./program.js"),
        download("program", count),
        download("assets", count),
      ]);
      this.module = await createModule({
        wasmBinary,
        canvas: this.#page.canvas,
        requests: { download: (path) => this.#offerDownload(path), pickFile: () => this.pickFile(), ...this.#page.requests },
        preRun: [({ ENV }) => (ENV.UNDERGLEAM_PAGE = new URL("./", location).href)],
      });
      unpack(assets, this.module.FS);
    } catch (error) {
      console.error(error);
      showCover(message("no_download"), button("try_again", () => location.reload()));
      return false;
    }
    await this.#openStorage();
    this.#acceptFiles();
    return !this.isStopped;
  }

  /** Calls the game, and stores the files that it changed. Throws the game's message if the request fails. */
  call(name, argument = null) {
    const { _undergleam_call, _free, stringToNewUTF8, UTF8ToString } = this.module;
    const texts = [name, JSON.stringify(argument)].map(stringToNewUTF8);
    const reply = JSON.parse(UTF8ToString(_undergleam_call(...texts)));
    texts.forEach(_free);
    if (!this.isStopped) this.storage.store();
    if ("error" in reply) throw new Error(reply.error);
    return reply.result;
  }

  /** Stops the game for good, and says why. What is not stored can still be saved as a file. */
  stop(text, reloadLabel) {
    this.isStopped = true;
    this.module.SDL2?.audioContext?.close();
    const rescue = this.#isStorageFailing ? [this.#saveButton()] : [];
    showCover(text, ...rescue, button(reloadLabel, () => location.reload()));
  }

  pickFile() {
    document.getElementById("file").click();
  }

  /** Lets the page work offline from now on. A page that is not served over HTTPS or from this machine cannot. */
  async keepOffline() {
    try {
      await navigator.serviceWorker.register("service_worker.js");
    } catch (error) {
      console.info("The game will not work offline:", error);
    }
  }

  async #openStorage() {
    let hasAskedToPersist = false;
    this.storage = new PlayerStorage(this.module.FS, {
      stored: () => {
        if (this.#isStorageFailing) showNotice("");
        this.#isStorageFailing = false;
        // Some browsers put this question to the player, so it waits until there is something to keep.
        if (!hasAskedToPersist) navigator.storage?.persist?.().catch(() => {});
        hasAskedToPersist = true;
        this.storage.store();
        this.#page.stored();
      },
      failed: (error) => {
        if (!this.#isStorageFailing) {
          showNotice(message(error?.name === "QuotaExceededError" ? "storage_full" : "storage_refused"), this.#saveButton());
        }
        this.#isStorageFailing = true;
      },
      replaced: () => this.isStopped || this.stop(message("other_tab"), "play_here"),
    });
    await this.storage.open();
    addEventListener("beforeunload", (event) => {
      if (this.#isStorageFailing && this.storage.hasUnstoredChanges) event.preventDefault();
    });
  }

  #saveButton() {
    return button("save_as_file", () => this.call("export"));
  }

  #offerDownload(path) {
    const href = URL.createObjectURL(new Blob([this.module.FS.readFile(path)], { type: "application/zip" }));
    element("a", { href, download: path.split("/").pop() }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }

  #acceptFiles() {
    const picker = document.getElementById("file");
    picker.onchange = async () => {
      await this.#openFiles([...picker.files]);
      picker.value = "";
    };
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", (event) => {
      event.preventDefault();
      this.#openFiles([...event.dataTransfer.files]);
    });
  }

  async #openFiles(files) {
    for (const file of files) {
      if (file.size > maxFileBytes) {
        showNotice(message("too_large"), button("close", () => showNotice("")));
      } else if (!this.isStopped) {
        // The file's name is shown in messages, but does not choose where the file goes.
        const path = "/tmp/" + file.name.replace(/^\.|[/\\]/g, "_").slice(-100);
        this.module.FS.writeFile(path, new Uint8Array(await file.arrayBuffer()));
        this.#page.openFile(path);
        this.module.FS.unlink(path);
      }
    }
  }
}
