// The class view's own script, which only its page loads.

import { ClassView } from "@web/features/class-view/ClassView";
import { Remembered } from "@web/features/class-view/remembered";
import { mountForTeacher } from "./page/for-teacher";

const remembered = new Remembered();
remembered.loaded.then(() =>
  mountForTeacher(
    <ClassView network={window.aicourseNetwork} remembered={remembered} />,
    '[data-widget="class-view"]',
  ),
);
