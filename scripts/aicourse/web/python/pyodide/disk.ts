// The files that a program sees. They live outside wasm memory, so they are reset and limited here.

import type { PyodideAPI } from "pyodide";
import type { Files } from "../interface";
import type { PartName } from "../protocol";
import { filesIn } from "../worker/bundles";
import type { Course, LargeFile } from "../worker/course";
import { DiskCopy, type FileNode, type Internals } from "./disk-copy";

declare const FileReaderSync: new () => { readAsArrayBuffer(blob: Blob): ArrayBuffer };

const WORKING_FOLDER = "/home/pyodide";
const SITE_PACKAGES = "/lib/python3.14/site-packages";
const ECANCELED = 11;
const ENOSPC = 51;
const decoder = new TextDecoder();
const IMPORTABLE = /\.(pyc?|so)$/;

export class Disk {
  private readonly fs: PyodideAPI["FS"] & Internals;
  private readonly large: LargeFile[];
  private readonly courseNames: Set<string>;
  /** With only what is the course's. */
  private clean: DiskCopy;
  private bytesLeft = Number.POSITIVE_INFINITY;

  constructor(
    pyodide: PyodideAPI,
    course: Course,
    private readonly mostBytes: number,
    askFor: (file: LargeFile) => void,
  ) {
    this.fs = pyodide.FS as Disk["fs"];
    this.large = course.large;
    this.courseNames = new Set([
      ...course.files.map(([name]) => name),
      ...this.large.map(({ name }) => name),
    ]);
    const folders = [...course.package.keys()].map((path) => path.replace(/\/[^/]+$/, ""));
    for (const folder of new Set(folders)) this.fs.mkdirTree(`${SITE_PACKAGES}/${folder}`);
    for (const [path, source] of course.package) {
      this.put(`${SITE_PACKAGES}/${path}`, source);
    }
    for (const folder of ["/", "/home", "/lib", "/lib/python314.zip", SITE_PACKAGES]) {
      this.fs.chmod(folder, 0o555);
    }
    this.fs.chdir(WORKING_FOLDER);
    for (const [name, content] of course.files) this.put(name, content);
    for (const file of this.large) {
      this.standIn(file.name, file.size, () => {
        askFor(file);
        throw new this.fs.ErrnoError(ECANCELED); // at which runner/jobs.py gives up
      });
    }
    this.clean = new DiskCopy(this.fs);

    const write = this.fs.write;
    this.fs.write = (stream, buffer, offset, length, ...others) => {
      this.bytesLeft -= length;
      if (this.bytesLeft < 0) throw new this.fs.ErrnoError(ENOSPC);
      this.clean.unshare((stream as unknown as { node: FileNode }).node);
      return write(stream, buffer, offset, length, ...others);
    };
  }

  addLibrary(zip: Uint8Array): void {
    this.addForGood(() => this.put("/lib/library.zip", zip));
  }

  addLargeFile(part: PartName, content: Uint8Array): void {
    const file = this.large.find((each) => each.part === part);
    if (file) this.addForGood(() => this.put(file.name, content));
  }

  /** A part that site/packages/packing.py made. Returns the paths of its files. */
  addPackage(part: Uint8Array): string[] {
    const listed = filesIn(part);
    this.addForGood(() => {
      for (const [path, content] of listed) {
        this.fs.mkdirTree(path.replace(/\/[^/]+$/, ""), 0o555);
        this.put(path, content);
        this.fs.chmod(path, 0o444);
      }
    });
    return listed.map(([path]) => path);
  }

  /** The source of a module in the working folder, or of an activity's. */
  source(module: string): string | undefined {
    const folder = module.startsWith("aicourse.") ? SITE_PACKAGES : WORKING_FOLDER;
    const path = `${folder}/${module.replaceAll(".", "/")}.py`;
    if (this.isSource(path)) return decoder.decode(this.fs.readFile(path));
  }

  /** Whether this is the whole and direct path of a .py file. */
  isSource(path: string): boolean {
    const { object, path: direct } = this.fs.analyzePath(path, false);
    return path.endsWith(".py") && path === direct && !!object && this.fs.isFile(object.mode);
  }

  /** An edit may replace the course's module. Nothing else may hide a module or a course table. */
  accepts(name: string, content: Files[string]): boolean {
    const isCourses = this.courseNames.has(name);
    return IMPORTABLE.test(name) ? isCourses && typeof content === "string" : !isCourses;
  }

  /** Leaves only the course's files, and those of the pupil's that it accepts. */
  reset(pupilsFiles: Files = {}): void {
    this.afresh(() => {
      for (const [name, content] of Object.entries(pupilsFiles)) {
        if (!this.accepts(name, content)) continue;
        if (typeof content === "string") this.fs.writeFile(name, content);
        else
          this.standIn(name, content.size, () => new FileReaderSync().readAsArrayBuffer(content));
      }
    });
  }

  private put(path: string, bytes: Uint8Array): void {
    this.fs.writeFile(path, bytes, { canOwn: true });
  }

  /** It is listed like the real file, but is read only when a program needs its bytes. */
  private standIn(name: string, size: number, read: () => ArrayBuffer): void {
    this.put(name, new Uint8Array());
    const node = this.fs.lookupPath(name, {}).node as unknown as FileNode;
    const { node_ops, stream_ops } = node;
    const become = (bytes: ArrayBuffer): void => {
      Object.assign(node, { contents: new Uint8Array(bytes), node_ops, stream_ops });
    };
    node.usedBytes = size;
    node.stream_ops = { ...stream_ops, open: () => become(read()) };
    node.node_ops = {
      ...node_ops,
      setattr(_, changes) {
        if (changes.size !== undefined) become(changes.size > 0 ? read() : new ArrayBuffer(0));
        node_ops.setattr(node, changes);
      },
    };
  }

  private addForGood(add: () => void): void {
    this.afresh(add);
    this.clean = new DiskCopy(this.fs);
  }

  private afresh(change: () => void): void {
    this.clean.restore();
    this.bytesLeft = Number.POSITIVE_INFINITY;
    this.fs.ignorePermissions = true;
    change();
    this.fs.ignorePermissions = false;
    this.bytesLeft = this.mostBytes;
  }
}
