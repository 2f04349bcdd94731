/** The build keeps the styles of these two out of course.css, and knows them by their `.js`. */
export function startTeachersTools(): void {
  if (document.querySelector('[data-widget="class-view"]')) import("../class-view.js");
  if (document.querySelector("[data-mark-book]")) import("../mark-book.js");
}
