// The hand-ins that are open, and the checking of their answers. They live in memory only.

import { onChange } from "@web/base/signals";
import type { Python } from "@web/python/interface";
import { Checker } from "./checker";
import type { Exercise } from "./course";
import { Intake } from "./intake";
import type { Remembered } from "./remembered";

export class Classroom extends Checker {
  readonly intake = new Intake();

  constructor(python: Python, exercises: Exercise[], remembered: Remembered) {
    super(python, exercises, remembered);
    onChange(this.intake, ({ pupils }) => this.follow(pupils));
  }
}
