import headings from "@fontsource/fraunces/files/fraunces-latin-600-normal.woff2";
import code from "@fontsource-variable/jetbrains-mono/files/jetbrains-mono-latin-wght-normal.woff2";
import italic from "@fontsource-variable/source-sans-3/files/source-sans-3-latin-wght-italic.woff2";
import upright from "@fontsource-variable/source-sans-3/files/source-sans-3-latin-wght-normal.woff2";
import { addFont } from "./add";

const weight = "400 700";
addFont("Course Sans", upright, { weight });
addFont("Course Sans", italic, { weight, style: "italic" });
addFont("Course Headings", headings, { weight: "600" });
addFont("Course Code", code, { weight });
