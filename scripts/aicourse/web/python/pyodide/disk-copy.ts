// All of Emscripten's file system as it was at one moment. Putting it back copies no file's bytes.

export interface FileNode {
  /** A file's bytes, or a folder's nodes by name. */
  contents?: Uint8Array | Record<string, FileNode>;
  usedBytes: number;
  node_ops: { setattr(node: FileNode, changes: { size?: number }): void };
  stream_ops: { open?(): void };
  /** The next with the same place in the table of names. */
  name_next?: FileNode;
}

/** The part of the file system that its published types leave out. */
export interface Internals {
  nameTable: (FileNode | undefined)[];
  streams: ({ shared: object } | null)[];
  currentPath: string;
  nextInode: number;
  ignorePermissions: boolean;
}

export class DiskCopy {
  private readonly tables: Omit<Internals, "ignorePermissions">;
  /** Each node and open stream, and what it held. */
  private readonly fields: [object, object][] = [];
  private readonly folders: [FileNode, Record<string, FileNode>][] = [];
  private readonly bytes = new Set<FileNode["contents"]>();

  constructor(private readonly fs: Internals) {
    const { nameTable, streams, currentPath, nextInode } = fs;
    this.tables = { nameTable: [...nameTable], streams: [...streams], currentPath, nextInode };
    for (const first of nameTable) {
      for (let node = first; node; node = node.name_next) {
        this.fields.push([node, { ...node }]);
        if (node.contents instanceof Uint8Array) this.bytes.add(node.contents);
        else if (node.contents) this.folders.push([node, { ...node.contents }]);
      }
    }
    for (const stream of streams) {
      if (stream) this.fields.push([stream, { ...stream }], [stream.shared, { ...stream.shared }]);
    }
  }

  /** Call it before a file is written to, since that happens in place. */
  unshare(node: FileNode): void {
    if (this.bytes.has(node.contents)) node.contents = (node.contents as Uint8Array).slice();
  }

  restore(): void {
    const { nameTable, streams } = this.tables;
    Object.assign(this.fs, this.tables, { nameTable: [...nameTable], streams: [...streams] });
    for (const [holder, fields] of this.fields) Object.assign(holder, fields);
    for (const [folder, nodes] of this.folders) folder.contents = { ...nodes };
  }
}
