// The user folder in IndexedDB. Version 1 has two stores: "files" holds each file's bytes under its path in the folder,
// and "turns" the numbers 1 to N, one for each time that a tab has taken the folder over.

const NAME = "duskward";
const VERSION = 1;
/** A browser does not say when it has room again. */
const RETRY_MS = 10_000;

/** Why nothing is being stored. "taken" means that another tab has the folder now. */
export type Trouble = "denied" | "full" | "newer" | "taken";

/** A file's new content, or undefined if it is deleted. */
export type Change = [path: string, content: Bytes | undefined];

export function apply(changes: Change[], files: Map<string, Bytes>): void {
  for (const [path, content] of changes) {
    if (content) files.set(path, content);
    else files.delete(path);
  }
}

function result<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

function committed(transaction: IDBTransaction): Promise<void> {
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve();
    transaction.onabort = () => reject(transaction.error);
  });
}

function troubleOf(error: unknown): Trouble {
  const known: Record<string, Trouble> = { QuotaExceededError: "full", VersionError: "newer", ConstraintError: "taken" };
  return known[(error as DOMException | null)?.name ?? ""] ?? "denied";
}

/** Reads one file without storing anything, not even an empty database. */
export async function peek(path: string): Promise<Bytes | undefined> {
  try {
    const request = indexedDB.open(NAME, VERSION);
    request.onupgradeneeded = () => request.transaction?.abort();
    const database = await result(request);
    return await result(database.transaction("files").objectStore("files").get(path)).finally(() => database.close());
  } catch {
    return undefined;
  }
}

/** The user folder, which one tab has at a time. Whatever goes wrong with storing it, `files` has all that was saved. */
export class Folder {
  readonly files = new Map<string, Bytes>();
  /** What has yet to be stored. It is tried again with each save, and now and then while storage is full. */
  readonly unsaved = new Map<string, Bytes | undefined>();
  trouble: Trouble | undefined;
  #database: IDBDatabase | undefined;
  #turn = 0;
  #retry: ReturnType<typeof setInterval> | undefined;
  readonly #report: () => void;

  /** `report` is called when `trouble` has changed. */
  constructor(report: () => void) {
    this.#report = report;
  }

  /** Reads the files. From then on, no tab that had the folder before can write to it. */
  async take(): Promise<void> {
    try {
      const request = indexedDB.open(NAME, VERSION);
      request.onupgradeneeded = () => {
        request.result.createObjectStore("files");
        request.result.createObjectStore("turns");
      };
      const database = await result(request);
      database.onversionchange = () => database.close(); // for a newer game in another tab
      const transaction = database.transaction(["files", "turns"], "readwrite");
      const [files, turns] = [transaction.objectStore("files"), transaction.objectStore("turns")];
      const [paths, contents, before] = await Promise.all([result(files.getAllKeys()), result(files.getAll()), result(turns.count())]);
      for (const [i, path] of paths.entries()) this.files.set(String(path), contents[i]);
      this.#database = database;
      this.#turn = before + 1;
      turns.add(true, this.#turn);
      await committed(transaction);
    } catch (error) {
      this.#note(troubleOf(error));
    }
  }

  /** Stores all of the changes or none. All is handed to the browser before this first waits, so it can be called as the tab closes. */
  async save(changes: Change[]): Promise<void> {
    apply(changes, this.files);
    for (const [path, content] of changes) this.unsaved.set(path, content);
    const batch = [...this.unsaved];
    if (!this.#database || batch.length === 0) return;
    try {
      const transaction = this.#database.transaction(["files", "turns"], "readwrite");
      const [files, turns] = [transaction.objectStore("files"), transaction.objectStore("turns")];
      // Adding the next turn fails if another tab has taken it, and that undoes the rest.
      turns.add(true, this.#turn + 1);
      turns.delete(this.#turn + 1);
      for (const [path, content] of batch) {
        if (content) files.put(content, path);
        else files.delete(path);
      }
      transaction.commit();
      await committed(transaction);
      for (const [path, content] of batch) {
        if (this.unsaved.get(path) === content) this.unsaved.delete(path);
      }
      this.#note(undefined);
    } catch (error) {
      this.#note(troubleOf(error));
    }
  }

  /** Deletes a file or folder that the user is about to delete for good. A save cannot do that while storage is full. */
  discard(path: string): Promise<void> {
    // Under a path that is unsaved, the database has something else than what the user sees.
    return this.#makeRoom([...this.files.keys()].filter((file) => `${file}/`.startsWith(`${path}/`) && !this.unsaved.has(file)));
  }

  /**
   * Deletes, and then tries what is unsaved. A full browser refuses any transaction that adds, however much it also deletes.
   * Chromium may also count a write that it has refused, until a transaction such as this one commits.
   */
  async #makeRoom(paths: string[]): Promise<void> {
    if (!this.#database) return;
    try {
      const transaction = this.#database.transaction(["files", "turns"], "readwrite");
      if ((await result(transaction.objectStore("turns").count())) !== this.#turn) return this.#note("taken");
      for (const path of paths) transaction.objectStore("files").delete(path);
      await committed(transaction);
      await this.save([]);
    } catch (error) {
      this.#note(troubleOf(error));
    }
  }

  #note(trouble: Trouble | undefined): void {
    if (trouble === this.trouble) return;
    clearInterval(this.#retry);
    if (trouble === "full") this.#retry = setInterval(() => this.#makeRoom([]), RETRY_MS);
    this.trouble = trouble;
    this.#report();
  }
}
