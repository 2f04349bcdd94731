// How far the checking has got, and the ways to take the results away.

import { download } from "@web/base/download";
import { Button } from "@web/ui/controls/Button";
import type { Classroom } from "./classroom";
import type { Lesson } from "./course";
import { toCsv } from "./csv";
import { Progress } from "./Progress";
import { answersSheet, marksSheet } from "./sheets";
import { classWords as words } from "./words";

export function Toolbar({ classroom, lessons }: { classroom: Classroom; lessons: Lesson[] }) {
  const save = (fileName: string, sheet: typeof marksSheet) => () =>
    download(fileName, toCsv(sheet(classroom.value.pupils, lessons)), "text/csv");
  return (
    <Progress checker={classroom} reading={classroom.intake.reading}>
      <Button onClick={save("class-marks.csv", marksSheet)}>{words.exportMarks}</Button>
      <Button onClick={save("class-answers.csv", answersSheet)}>{words.exportAnswers}</Button>
      <Button onClick={() => print()}>{words.print}</Button>
      <Button onClick={() => classroom.checkAgain()}>{words.checkAgain}</Button>
    </Progress>
  );
}
