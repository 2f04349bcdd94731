// Tab and Enter in the stand-in, which must indent as they will in the editor.

/** Unlike setting the value, this can be undone, and tells the box's listeners. */
function type(text: string): void {
  document.execCommand("insertText", false, text);
}

function lineStart(code: string, place: number): number {
  return code.slice(0, place).lastIndexOf("\n") + 1;
}

/** Moves each line that the selection touches, and keeps the selection. */
export function indent(field: HTMLTextAreaElement, unit: string, isBack: boolean): void {
  const { value, selectionStart: start, selectionEnd: end } = field;
  const from = lineStart(value, start);
  // A selection that ends at the start of a line leaves that line out.
  const last = end > start && value[end - 1] === "\n" ? end - 1 : end;
  const to = `${value}\n`.indexOf("\n", last);
  const lines = value.slice(from, to).split("\n");
  const moved = lines.map((line) => (isBack ? line.replace(/^(\t| {1,4})/, "") : unit + line));
  const text = moved.join("\n");
  const growth = text.length - (to - from);
  if (growth === 0) return;
  field.setSelectionRange(from, to);
  type(text);
  const firstGrowth = (moved[0]?.length ?? 0) - (lines[0]?.length ?? 0);
  field.setSelectionRange(Math.max(from, start + firstGrowth), Math.max(from, end + growth));
}

export function newPythonLine({ value, selectionStart }: HTMLTextAreaElement, unit: string): void {
  const line = value.slice(lineStart(value, selectionStart), selectionStart);
  const margin = line.slice(0, line.length - line.trimStart().length);
  const opensBlock = !line.includes("#") && line.trimEnd().endsWith(":");
  type(`\n${margin}${opensBlock ? unit : ""}`);
}
