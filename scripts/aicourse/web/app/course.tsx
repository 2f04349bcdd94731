// Brings a page's cells, activities and exercises to life. Until then they show their stored form.

import "@web/ui/styles/course.css";
import { signal } from "@preact/signals";
import { lessons, pageUrl } from "@web/base/settings";
import { ownTask } from "@web/base/tasks";
import { stepper } from "@web/features/cell/stepping";
import { NavProgress } from "@web/features/exercise/progress";
import { AllOriginals, offerOriginals } from "@web/features/languages/originals";
import { followLanguage, LanguageNotice } from "@web/features/languages/switching";
import { drawings } from "@web/features/output/Events";
import { followLinks } from "@web/features/pupils/actions";
import { CopyReminder } from "@web/features/pupils/CopyReminder";
import { PupilMenu } from "@web/features/pupils/PupilMenu";
import { WhoIsWorking } from "@web/features/pupils/WhoIsWorking";
import { type Services, ServicesContext } from "@web/features/services";
import { connect } from "@web/python/connect";
import type { ErrorEvent } from "@web/python/output";
import { Work } from "@web/storage/work/work";
import { guardSecondClicks } from "@web/ui/controls/second-click";
import { AuthorsContext } from "@web/ui/documents/authors";
import { type ComponentChild, render } from "preact";
import { keepForOffline } from "./offline/install";
import { OfflineNotice, OfflineStatus } from "./offline/OfflineStatus";
import { Alerts } from "./page/Alerts";
import { mountInTurn } from "./page/in-turn";
import { MissingScripts } from "./page/MissingScripts";
import { PythonStatus } from "./page/PythonStatus";
import { PARTS, prepare } from "./page/parts";
import { startTeachersTools } from "./page/teachers-tools";
import { explainTerms } from "./page/terms";

const services: Services = {
  python: connect(window.aicoursePython),
  work: new Work(),
  errorPlaces: signal<ErrorEvent["places"]>([]),
};

window.aicourseServices = services;

const authors = (): string[] => services.work.people.map(({ name }) => name);

function mount(component: ComponentChild, host: Element | null): void {
  if (!host) return;
  host.replaceChildren();
  render(
    <ServicesContext.Provider value={services}>
      <AuthorsContext.Provider value={authors}>{component}</AuthorsContext.Provider>
    </ServicesContext.Provider>,
    host,
  );
}

function all(selector: string): HTMLElement[] {
  return [...document.querySelectorAll<HTMLElement>(selector)];
}

function element(className: string): HTMLElement {
  return Object.assign(document.createElement("div"), { className });
}

function mountFrame(): void {
  const extras = element("ac-header-extras");
  document.querySelector(".md-header__title")?.after(extras);
  mount(
    [window.aicoursePython && <PythonStatus key="python" />, <PupilMenu key="pupil" />],
    extras,
  );
  const offline = keepForOffline();
  const alerts = [
    <Alerts key="trouble" />,
    <MissingScripts key="scripts" />,
    <OfflineNotice key="offline" status={offline} />,
    <LanguageNotice key="language" />,
  ];
  mount(alerts, document.getElementById("ac-alerts"));
  mount(
    <OfflineStatus status={offline} />,
    document.querySelector(".md-copyright")?.appendChild(element("")) ?? null,
  );
  mount(
    [<WhoIsWorking key="who" />, <CopyReminder key="copy" />],
    document.getElementById("ac-who"),
  );
  // On a narrow screen a table scrolls, and the keyboard must be able to reach what scrolls.
  for (const table of all(".md-typeset table:not([class])")) table.tabIndex = 0;
  const links = new Map(
    all("a.md-nav__link")
      .reverse()
      .map((link) => [(link as HTMLAnchorElement).href, link]),
  );
  for (const { url, exercises } of lessons) {
    const link = links.get(new URL(pageUrl(url), location.href).href);
    // The open page's link has a label beside it that stands in for it on narrow screens.
    for (const shown of link?.parentElement?.querySelectorAll(":scope > .md-nav__link") ?? []) {
      mount(<NavProgress ids={exercises} />, shown.appendChild(element("ac-nav-slot")));
    }
  }
}

function mountOriginals(): void {
  const note = document.querySelector(".ac-translated");
  if (!note && !document.querySelector("template[data-original]")) return;
  const host = element("ac-originals");
  (note ?? document.getElementById("ac-who"))?.after(host);
  mount(<AllOriginals />, host);
  offerOriginals();
}

async function mountContent(): Promise<void> {
  const { work, python } = services;
  await followLanguage(work);
  mountInTurn(all(PARTS), (host) => prepare(host, mount), python.settled);
  await python.settled;
  // A program may come to need these after the classroom's network has gone.
  if (document.querySelector("[data-cell], [data-exercise]")) {
    drawings.load();
    stepper.load();
  }
}

mountContent();
ownTask().then(mountFrame);
ownTask().then(mountOriginals);
// Not before then, because the classroom server adds a script for them after this one.
document.addEventListener("DOMContentLoaded", startTeachersTools, { once: true });
explainTerms();
guardSecondClicks();
followLinks(services.work);
window.aicourseReady = true;
