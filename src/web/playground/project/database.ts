// Keeps projects in IndexedDB.
//
// Only a project's `owner`, a token that one tab holds, can save it. Whoever takes a project over puts the old token
// in the `revoked` store, and each save begins by adding its own token there, which fails if it is there already.
// So a save never waits for a read, and can be committed at once, before its tab closes. Web Locks would need HTTPS.

import type { FileChanges, Files } from "./project.ts";

export interface ProjectRecord {
  id: string;
  name: string;
  played: string | undefined;
  /** The file that was open in the text editor. */
  shown: string | undefined;
  savedAt: number;
  /** Different after each save. */
  revision: string;
  owner: string;
}

interface StoredFile {
  project: string;
  path: string;
  bytes: Uint8Array;
}

const STORES = ["projects", "files", "revoked"];

export function newToken(): string {
  return crypto.getRandomValues(new BigUint64Array(2)).join("-");
}

/** Whether a save failed because another tab has opened or deleted the project. */
export function isRevoked(error: unknown): boolean {
  return error instanceof DOMException && error.name === "ConstraintError";
}

export class Database {
  /** A token that is revoked from the start. */
  static readonly NO_OWNER = "nobody";

  readonly #connection: IDBDatabase;
  readonly #canCommitEarly: boolean;

  private constructor(connection: IDBDatabase, canCommitEarly: boolean) {
    this.#connection = connection;
    this.#canCommitEarly = canCommitEarly;
  }

  /** Rejects if the browser refuses storage. */
  static async open(): Promise<Database> {
    const request = indexedDB.open("dark-streets-playground", 1);
    request.onupgradeneeded = () => {
      request.result.createObjectStore("projects", { keyPath: "id" });
      request.result.createObjectStore("files", { keyPath: ["project", "path"] });
      request.result.createObjectStore("revoked").put(true, Database.NO_OWNER);
    };
    const connection = await resultOf(request);
    return new Database(connection, await abortsAfterCommit(connection));
  }

  list(): Promise<ProjectRecord[]> {
    const projects = this.#connection.transaction("projects").objectStore("projects");
    return resultOf(projects.getAll() as IDBRequest<ProjectRecord[]>);
  }

  async load(id: string): Promise<{ record: ProjectRecord; files: Files } | undefined> {
    const transaction = this.#connection.transaction(STORES);
    const [record, files] = await Promise.all([
      recordIn(transaction, id),
      resultOf(transaction.objectStore("files").getAll(filesOf(id)) as IDBRequest<StoredFile[]>),
    ]);
    return record && { record, files: new Map(files.map(({ path, bytes }) => [path, bytes])) };
  }

  /** Gives a new owner's token, unless the project has been changed or deleted since `revision`. */
  async takeOver(id: string, revision: string): Promise<string | undefined> {
    const transaction = this.#connection.transaction(STORES, "readwrite");
    const record = await recordIn(transaction, id);
    if (record?.revision !== revision) return undefined;
    const owner = newToken();
    transaction.objectStore("revoked").put(true, record.owner);
    transaction.objectStore("projects").put({ ...record, owner });
    await completion(transaction);
    return owner;
  }

  async save(record: ProjectRecord, changes: FileChanges): Promise<void> {
    const transaction = this.#connection.transaction(STORES, "readwrite");
    try {
      transaction.objectStore("revoked").add(true, record.owner);
      transaction.objectStore("revoked").delete(record.owner);
      transaction.objectStore("projects").put(record);
      for (const [path, bytes] of changes) {
        if (bytes) transaction.objectStore("files").put({ project: record.id, path, bytes } satisfies StoredFile);
        else transaction.objectStore("files").delete([record.id, path]);
      }
    } catch (error) {
      transaction.abort();
      throw error;
    }
    if (this.#canCommitEarly) transaction.commit();
    await completion(transaction);
  }

  async delete(id: string): Promise<void> {
    const transaction = this.#connection.transaction(STORES, "readwrite");
    const record = await recordIn(transaction, id);
    if (record) transaction.objectStore("revoked").put(true, record.owner);
    transaction.objectStore("projects").delete(id);
    transaction.objectStore("files").delete(filesOf(id));
    await completion(transaction);
  }
}

/** In Firefox, a transaction that has been told to `commit` does so even though one of its requests fails. */
async function abortsAfterCommit(connection: IDBDatabase): Promise<boolean> {
  const transaction = connection.transaction("revoked", "readwrite");
  transaction.objectStore("revoked").add(true, Database.NO_OWNER);
  transaction.commit();
  return completion(transaction).then(() => false, isRevoked);
}

/** An array sorts after every string. */
function filesOf(id: string): IDBKeyRange {
  return IDBKeyRange.bound([id], [id, []]);
}

function recordIn(transaction: IDBTransaction, id: string): Promise<ProjectRecord | undefined> {
  return resultOf(transaction.objectStore("projects").get(id) as IDBRequest<ProjectRecord | undefined>);
}

function resultOf<Result>(request: IDBRequest<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error ?? new Error("the browser's storage could not be read"));
  });
}

function completion(transaction: IDBTransaction): Promise<void> {
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve();
    transaction.onabort = () => reject(transaction.error ?? new Error("the browser's storage could not be written"));
  });
}
