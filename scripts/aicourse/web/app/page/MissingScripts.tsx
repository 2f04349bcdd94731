import { signal } from "@preact/signals";
import { Notice } from "@web/ui/Notice";
import { pageWords as words } from "./words";

const missing = signal<string[]>([]);
aicourseScripts.onMissing = (files) => {
  missing.value = files;
};

export function MissingScripts() {
  const [file] = missing.value;
  if (!file) return null;
  return (
    <Notice tone="warning" actions={[[words.tryAgain, aicourseScripts.retry]]}>
      {words.missing(file)}
    </Notice>
  );
}
