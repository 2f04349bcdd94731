import { isServed } from "@web/base/scripts";
import { plural, t } from "@web/base/translation";
import type { Loading, ModelUse, Trouble } from "./interface";

export const pythonWords = {
  phase: {
    loading: t("Loading Python"),
    starting: t("Starting Python"),
    ready: t("Python ready"),
    failed: t("No Python"),
  },
  loading: ({ package: name }: Loading): string =>
    name ? t("Loading {name}", { name }) : t("Loading more of Python"),
  model(use: ModelUse): string {
    if (use.phase === "wanted") return t("Waiting for the model's file");
    if (use.phase === "loading") return t("Loading the model");
    if (use.answered === 0) return t("Asking the model");
    return plural(
      "Asking the model: {count} answer so far",
      "Asking the model: {count} answers so far",
      use.answered,
    );
  },
  tryAgain: t("Try again"),
  trouble(trouble: Trouble): string {
    switch (trouble.cause) {
      case "missing":
        return isServed()
          ? t(
              "Python needs the file {file}, which the server did not give. Reload this page. If that does not help, tell your teacher. You can still read this page.",
              { file: trouble.file },
            )
          : t(
              "Python needs the file {file}, which is missing or blocked. Copy the course's folder again, or ask your teacher. You can still read this page.",
              { file: trouble.file },
            );
      case "damaged":
        return isServed()
          ? t(
              "Python needs the file {file}, which arrived damaged or cut short. Try again. If that does not help, tell your teacher. You can still read this page.",
              { file: trouble.file },
            )
          : t(
              "Python needs the file {file}, which is damaged or cut short. Copy the course's folder again, or ask your teacher. You can still read this page.",
              { file: trouble.file },
            );
      case "cut":
        return t(
          "The connection was lost before the file {file} had arrived. Check the Wi-Fi or the cable, and try again. You can still read this page.",
          { file: trouble.file },
        );
      case "slow":
        return trouble.minutes <= 1
          ? t(
              "The network is slow. Python needs less than a minute more. Stay on this page, and read while you wait.",
            )
          : plural(
              "The network is slow. Python needs about {count} minute more. Stay on this page, and read while you wait.",
              "The network is slow. Python needs about {count} minutes more. Stay on this page, and read while you wait.",
              trouble.minutes,
            );
      case "stalled":
        return isServed()
          ? t(
              "Still waiting for the file {file}. Nothing is arriving. Check the Wi-Fi or the cable, or ask your teacher. You can read while you wait.",
              { file: trouble.file },
            )
          : t(
              "Still waiting for the file {file}. The stick or the disk may be slow, or an antivirus may be checking it. You can read while you wait.",
              { file: trouble.file },
            );
      case "engine":
        return t(
          "This browser could not start Python ({detail}). Close other tabs, or try another browser. You can still read this page.",
          { detail: trouble.detail },
        );
    }
  },
  outcome: {
    stopped: t("Stopped."),
    late: t("Stopped, because it was taking too long."),
    displaced: t("Stopped, to make room for another program. Three can run at one time."),
    crashed: t(
      "The program broke Python, so Python has started again. This can happen when a function calls itself for ever. Your code is safe.",
    ),
    "no-model": t("This needs the real language model, which is not in this browser."),
    unavailable: t(
      "Python was not available. If the top of the page shows a message, do as it says. Then try again.",
    ),
  },
};
