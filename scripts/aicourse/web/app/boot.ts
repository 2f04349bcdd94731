// The first script on a page with Python. It is small, so that Python starts before the editor.

import { PythonClient } from "@web/python/client";

const python = new PythonClient();
window.aicoursePython = python;
addEventListener("online", () => python.retry());
