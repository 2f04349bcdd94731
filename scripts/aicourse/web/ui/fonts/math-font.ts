import font from "@fontsource/stix-two-math/files/stix-two-math-latin-400-normal.woff2";
import { addFont } from "./add";

addFont("Course Math", font);
