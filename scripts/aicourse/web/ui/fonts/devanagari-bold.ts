// A browser's own bold smears the conjuncts.

import font from "@fontsource/noto-sans-devanagari/files/noto-sans-devanagari-devanagari-600-normal.woff2";
import { addFont, DEVANAGARI } from "./add";

addFont("Course Devanagari", font, { weight: "600 900", unicodeRange: DEVANAGARI });
