import { saveHandIn } from "@web/features/pupils/actions";
import { StillHere } from "@web/features/pupils/StillHere";
import { useServices } from "@web/features/services";
import { workWords } from "@web/features/versions/words";
import { pythonWords } from "@web/python/words";
import { Notice } from "@web/ui/Notice";

/** Trouble that affects the whole page. It stays in view as the page scrolls. */
export function Alerts() {
  const { python, work } = useServices();
  const { phase, trouble } = python.status.value;
  const storeTrouble = work.trouble.value;
  return (
    <>
      {trouble && (
        <Notice
          tone={trouble.cause === "slow" ? "plain" : "warning"}
          actions={phase === "failed" ? [[pythonWords.tryAgain, () => python.retry()]] : []}
        >
          {pythonWords.trouble(trouble)}
        </Notice>
      )}
      <StillHere />
      {storeTrouble && (
        <Notice tone="warning" actions={[[workWords.saveToFile, () => saveHandIn(work)]]}>
          {workWords.trouble[storeTrouble]}
        </Notice>
      )}
    </>
  );
}
