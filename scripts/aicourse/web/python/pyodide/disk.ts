// The files that a program sees. They live outside wasm memory, so they are reset and limited here.

import type { PyodideAPI } from "pyodide";
import type { Files } from "../interface";
import type { PartName } from "../protocol";
import { filesIn } from "../worker/bundles";
import type { Course, LargeFile } from "../worker/course";

const WORKING_FOLDER = "/home/pyodide";
const WRITABLE = [WORKING_FOLDER, "/tmp"];
const SITE_PACKAGES = "/lib/python3.14/site-packages";
const STANDARD_STREAMS = 3;
const ECANCELED = 11;
const ENOSPC = 51;
const decoder = new TextDecoder();
const IMPORTABLE = /\.(pyc?|so)$/;

/** The part of Emscripten's file system that its published types leave out. */
interface Internals {
  streams: (FS.FSStream | null)[];
  ignorePermissions: boolean;
}

export class Disk {
  private readonly fs: PyodideAPI["FS"] & Internals;
  private readonly shipped: [string, Uint8Array][];
  private awaited: LargeFile[];
  private bytesLeft = Number.POSITIVE_INFINITY;

  constructor(
    pyodide: PyodideAPI,
    course: Course,
    private readonly mostBytes: number,
    private readonly askFor: (file: LargeFile) => void,
  ) {
    this.awaited = course.large;
    this.fs = pyodide.FS as Disk["fs"];
    this.shipped = course.files;
    const folders = [...course.package.keys()].map((path) => path.replace(/\/[^/]+$/, ""));
    for (const folder of new Set(folders)) this.fs.mkdirTree(`${SITE_PACKAGES}/${folder}`);
    for (const [path, source] of course.package) {
      this.fs.writeFile(`${SITE_PACKAGES}/${path}`, source, { canOwn: true });
    }
    for (const folder of ["/", "/home", "/lib", "/lib/python314.zip", SITE_PACKAGES]) {
      this.fs.chmod(folder, 0o555);
    }

    const write = this.fs.write;
    this.fs.write = (stream, buffer, offset, length, ...others) => {
      this.bytesLeft -= length;
      if (this.bytesLeft < 0) throw new this.fs.ErrnoError(ENOSPC);
      return write(stream, buffer, offset, length, ...others);
    };
  }

  addLibrary(zip: Uint8Array): void {
    this.asOwner(() => this.fs.writeFile("/lib/library.zip", zip, { canOwn: true }));
  }

  /** The next reset lays it out. */
  addLargeFile(part: PartName, content: Uint8Array): void {
    const file = this.awaited.find((each) => each.part === part);
    if (file) this.shipped.push([file.name, content]);
    this.awaited = this.awaited.filter((each) => each !== file);
  }

  /** A part that site/packages/packing.py made. Returns the paths of its files. */
  addPackage(part: Uint8Array): string[] {
    const listed = filesIn(part);
    this.asOwner(() => {
      for (const [path, content] of listed) {
        // Read-only, so that no run can change a package for the next.
        this.fs.mkdirTree(path.replace(/\/[^/]+$/, ""), 0o555);
        this.fs.writeFile(path, content, { canOwn: true });
        this.fs.chmod(path, 0o444);
      }
    });
    return listed.map(([path]) => path);
  }

  /** The source of a module in the working folder, or of an activity's. */
  source(module: string): string | undefined {
    const folder = module.startsWith("aicourse.") ? SITE_PACKAGES : WORKING_FOLDER;
    const path = `${folder}/${module.replaceAll(".", "/")}.py`;
    const { object } = this.fs.analyzePath(path, false);
    if (object && this.fs.isFile(object.mode)) return decoder.decode(this.fs.readFile(path));
  }

  /** An edit may replace the course's module. Nothing else may hide a module or a course table. */
  accepts(name: string, content: Files[string]): boolean {
    const isCourses =
      this.shipped.some(([shipped]) => shipped === name) ||
      this.awaited.some((file) => file.name === name);
    return IMPORTABLE.test(name) ? isCourses && typeof content === "string" : !isCourses;
  }

  /** Leaves only the course's files, and those of the pupil's that it accepts. */
  reset(pupilsFiles: Files): void {
    const accepted = Object.entries(pupilsFiles).filter((file) => this.accepts(...file));
    this.asOwner(() => {
      for (const stream of this.fs.streams.slice(STANDARD_STREAMS)) {
        if (stream) this.fs.close(stream);
      }
      this.fs.chdir("/");
      for (const folder of WRITABLE) {
        this.empty(folder);
        this.fs.chmod(folder, 0o777);
      }
      this.fs.chdir(WORKING_FOLDER);
      for (const [name, content] of [...this.shipped, ...accepted]) {
        this.fs.writeFile(name, content);
      }
      for (const file of this.awaited) this.standIn(file);
    });
  }

  /** It is listed like the real file. Opening it asks for that, and runner/jobs.py gives up. */
  private standIn(file: LargeFile): void {
    this.fs.writeFile(file.name, "");
    this.fs.truncate(file.name, file.size);
    const node = this.fs.lookupPath(file.name, {}).node as FS.FSNode & { stream_ops: object };
    const open = (): never => {
      this.askFor(file);
      throw new this.fs.ErrnoError(ECANCELED);
    };
    node.stream_ops = { ...node.stream_ops, open };
  }

  private asOwner(change: () => void): void {
    this.bytesLeft = Number.POSITIVE_INFINITY;
    this.fs.ignorePermissions = true;
    change();
    this.fs.ignorePermissions = false;
    this.bytesLeft = this.mostBytes;
  }

  private empty(folder: string): void {
    for (const name of this.fs.readdir(folder)) {
      if (name === "." || name === "..") continue;
      const path = `${folder}/${name}`;
      if (this.fs.isDir(this.fs.lstat(path).mode)) {
        this.empty(path);
        this.fs.rmdir(path);
      } else {
        this.fs.unlink(path);
      }
    }
  }
}
