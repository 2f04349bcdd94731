// The first script on a page with Python. It is small, so that Python starts before the editor.

import { PythonClient } from "@web/python/client";

// The page asks for it twice: early, and again among the scripts that must wait for it.
if (!window.aicoursePython) {
  const python = new PythonClient();
  window.aicoursePython = python;
  addEventListener("online", () => python.retry());
}
