import font from "@fontsource/noto-sans-devanagari/files/noto-sans-devanagari-devanagari-400-normal.woff2";
import { addFont, DEVANAGARI } from "./add";

addFont("Course Devanagari", font, { unicodeRange: DEVANAGARI });
