// A font is inside a script, because Firefox will not load a local one from a parent folder.
// Given as bytes it is ready at once. From a stylesheet, the page would be laid out twice more.

export const DEVANAGARI = "U+0900-097F, U+200C-200D, U+25CC, U+A8E0-A8FF";

export function addFont(family: string, bytes: BufferSource, kind?: FontFaceDescriptors): void {
  document.fonts.add(new FontFace(family, bytes, kind));
}
