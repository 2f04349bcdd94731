// What the course's part holds. site/parts.py makes it.

import type { PartName } from "../protocol";
import { filesIn } from "./bundles";

/** A data file that comes in a part of its own. */
export interface LargeFile {
  name: string;
  part: PartName;
  size: number;
}

export interface Course {
  /** pylib and the small data, by name. */
  files: [string, Uint8Array][];
  large: LargeFile[];
  /** What the image lacks of our own package, by path. */
  package: Map<string, Uint8Array>;
  memoryMB: number;
  writtenMB: number;
}

export function readCourse(part: Uint8Array, words: Uint8Array): Course {
  const [settings, ...all] = filesIn(part);
  const isOurs = ([path]: [string, Uint8Array]): boolean => path.startsWith("aicourse/");
  return {
    ...JSON.parse(new TextDecoder().decode(settings?.[1])),
    files: all.filter((file) => !isOurs(file)),
    package: new Map([...all.filter(isOurs), ["aicourse/words.json", words]]),
  };
}
