// Keeps the player's folder, which the game has in memory, in the browser's IndexedDB. All the files that one step of the
// game changed are stored in one transaction, so the stored folder is always one that the game could have left on a disk.
// A file is stored in blocks, so that a move which adds to a long journal writes only its end.
//
// Only one tab may store. The tab that opened last is the owner: it writes its name beside the files, and every
// transaction first checks that name.

const root = "/player";
const ownerKey = "owner";
const blockBytes = 1 << 16;

/** Each block's key is its file's path and its number. Returns the range of a file's keys, from a block on. */
const blocksFrom = (path, first) => IDBKeyRange.bound([path, first], [path, Infinity]);

const finished = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = request.oncomplete = () => resolve(request.result);
    request.onerror = request.onabort = (event) => reject(request.error ?? event.target.error);
  });

export class PlayerStorage {
  /** True while a transaction is under way. The game waits for it, so that it is never more than one move ahead. */
  isBusy = false;
  #FS;
  #listener;
  #database;
  #name = crypto.getRandomValues(new Uint32Array(4)).join();
  /** The node of the file system that each stored path was last read from. */
  #stored = new Map();
  /** The nodes that have been written since, each with the lowest position written. */
  #written = new Map();
  #lastFlush = 0;
  #isWaitingToRetry = false;

  /** `listener` has the functions `stored()`, `failed(error)` and `replaced()`, which says that another tab is the owner. */
  constructor(FS, listener) {
    this.#FS = FS;
    this.#listener = listener;
  }

  get hasUnstoredChanges() {
    return this.#written.size > 0;
  }

  /** Makes this tab the owner, and reads the stored files into memory. If that fails, nothing is ever stored. */
  async open() {
    const FS = this.#FS;
    FS.mkdirTree(root);
    try {
      const opening = indexedDB.open("undergleam", 1);
      opening.onupgradeneeded = () => opening.result.createObjectStore("files");
      const database = await finished(opening);
      await this.#takeOwnership(database);
      const store = database.transaction("files").objectStore("files");
      const allBlocks = IDBKeyRange.lowerBound([]);
      const [keys, blocks] = await Promise.all([store.getAllKeys(allBlocks), store.getAll(allBlocks)].map(finished));
      keys.forEach(([path], index) => {
        FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
        FS.writeFile(path, blocks[index], { flags: "a" });
      });
      this.#stored = this.#listFiles();
      this.#database = database;
    } catch (error) {
      this.#listener.failed(error);
    }
    // Emscripten has no event for a write. Every rename or removal by the game comes with one.
    const write = FS.write;
    FS.write = (stream, buffer, offset, length, position, ...rest) => {
      const count = write(stream, buffer, offset, length, position, ...rest);
      if (stream.path.startsWith(root + "/")) this.#markWritten(stream.node, position ?? stream.position - count);
      return count;
    };
  }

  /** Stores what has changed. After a failure, it is tried again every two seconds. */
  async store() {
    if (this.isBusy || this.#isWaitingToRetry || !this.hasUnstoredChanges || !this.#database) return;
    const files = this.#listFiles();
    const written = this.#written;
    const changed = [...files]
      .filter(([path, node]) => written.has(node) || this.#stored.get(path) !== node)
      .map(([path, node]) => [path, ...this.#readBlocks(path, this.#stored.get(path) === node ? written.get(node) : 0)]);
    this.#written = new Map();
    this.isBusy = true;
    let isOwner = true;
    try {
      // As on a desktop, the disk is flushed once a second, so a power cut loses no more than that.
      const flushes = performance.now() - this.#lastFlush > 1000;
      this.#lastFlush = flushes ? performance.now() : this.#lastFlush;
      const transaction = this.#database.transaction("files", "readwrite", { durability: flushes ? "strict" : "relaxed" });
      const store = transaction.objectStore("files");
      store.get(ownerKey).onsuccess = (event) => {
        isOwner = event.target.result === this.#name;
        if (!isOwner) return transaction.abort();
        for (const path of this.#stored.keys()) if (!files.has(path)) store.delete(blocksFrom(path, 0));
        for (const [path, first, blocks] of changed) {
          store.delete(blocksFrom(path, first));
          blocks.forEach((block, index) => store.put(block, [path, first + index]));
        }
      };
      await finished(transaction);
      this.#stored = files;
      this.isBusy = false;
      this.#listener.stored();
    } catch (error) {
      written.forEach((position, node) => this.#markWritten(node, position));
      this.isBusy = false;
      if (!isOwner) return this.#listener.replaced();
      this.#listener.failed(error);
      this.#isWaitingToRetry = true;
      setTimeout(() => ((this.#isWaitingToRetry = false), this.store()), 2000);
    }
  }

  /** If the storage is too full even for the owner's name, the files are still read, so that they can be exported. */
  async #takeOwnership(database) {
    const channel = new BroadcastChannel("undergleam");
    channel.onmessage = () => this.#listener.replaced();
    channel.postMessage("opened");
    const transaction = database.transaction("files", "readwrite");
    const store = transaction.objectStore("files");
    const before = store.get(ownerKey);
    store.put(this.#name, ownerKey);
    await finished(transaction).catch((error) => {
      this.#name = before.result;
      this.#listener.failed(error);
    });
  }

  #markWritten(node, position) {
    this.#written.set(node, Math.min(position, this.#written.get(node) ?? position));
  }

  /** Returns the number of the block that has a position of a file, and the blocks from there on. An empty file has one. */
  #readBlocks(path, position) {
    const bytes = this.#FS.readFile(path);
    const first = Math.floor(Math.min(position, bytes.length) / blockBytes);
    const blocks = [];
    for (let start = first * blockBytes; start <= bytes.length; start += blockBytes) blocks.push(bytes.slice(start, start + blockBytes));
    return [first, blocks];
  }

  #listFiles(folder = root, files = new Map()) {
    for (const [name, node] of Object.entries(this.#FS.lookupPath(folder).node.contents)) {
      this.#FS.isDir(node.mode) ? this.#listFiles(`${folder}/${name}`, files) : files.set(`${folder}/${name}`, node);
    }
    return files;
  }
}
