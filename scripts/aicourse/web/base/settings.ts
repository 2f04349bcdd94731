// What the MkDocs template tells the page's scripts, and what they share through the window.

export interface LessonEntry {
  url: string;
  title: string;
  part: string;
  /** Their ids. */
  exercises: string[];
}

/** A language that this page exists in. */
export interface PageLanguage {
  tag: string;
  /** Its own name for itself. */
  name: string;
  /** The folder of its pages, such as ne/. Empty for the course's first language. */
  home: string;
}

declare global {
  interface Window {
    aicourseSettings: {
      id: string;
      /** A BCP 47 tag, such as en-GB. */
      language: string;
      /** Whether this is the teacher's edition. */
      teacher: boolean;
      root: string;
      home?: string;
      languages?: PageLanguage[];
      assets: Record<string, string>;
      /** The bytes in the file of each of Python's parts. */
      sizes: Record<string, number>;
      lessons: LessonEntry[];
    };
    /** By a piece's `kind:id`. Loaded when it is first needed. */
    aicoursePlaces?: Record<string, [url: string, page: string, title: string]>;
    aicourseReady?: true;
  }
}

export const { id: courseId, lessons, home = "", languages = [] } = window.aicourseSettings;

/** A built file's path from the site's root, such as assets/course/boot.1a2b.js. */
export function assetPath(name: string): string {
  return window.aicourseSettings.assets[name] ?? name;
}

/** The paths of the built files with such names. Each changes when its file does. */
export function assetPaths(names: RegExp): string[] {
  const all = Object.entries(window.aicourseSettings.assets);
  return all.flatMap(([name, path]) => (names.test(name) ? path : []));
}

export function siteUrl(path: string): string {
  return `${window.aicourseSettings.root}/${path}`;
}

/** The address of a page in this page's language. */
export function pageUrl(path: string): string {
  return siteUrl(home + path);
}

/** This page's own path, which is the same in every language. */
export function pagePath(): string {
  return location.pathname.slice(new URL(pageUrl(""), location.href).pathname.length);
}
