import { siteUrl } from "./settings";

export const isServed = (): boolean => location.protocol !== "file:";

/** By a script tag, because fetch is blocked on file://. False if the file is missing. */
export function runScript(path: string): Promise<boolean> {
  return new Promise((resolve) => {
    const script = document.createElement("script");
    script.src = siteUrl(path);
    script.onload = script.onerror = (event) => {
      script.remove();
      resolve((event as Event).type === "load");
    };
    document.head.append(script);
  });
}
