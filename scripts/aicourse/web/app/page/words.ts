import { t } from "@web/base/translation";

export const pageWords = {
  missing: (file: string) =>
    t(
      "Part of this page needs the file {file}, which has not come. Check the network, reload the page, or copy the course's folder again. You can still read this page.",
      { file },
    ),
  tryAgain: t("Try again"),
};
