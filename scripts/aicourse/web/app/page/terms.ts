// Shows a glossary term's meaning beside it, for the mouse, the keyboard and touch alike.

const MARGIN = 8;

export function explainTerms(): void {
  const tip = document.createElement("div");
  tip.className = "ac-term-tip";
  tip.setAttribute("role", "status");
  document.body.append(tip);

  const show = ({ target }: Event): void => {
    if (target === tip) return;
    const term = target instanceof Element ? target.closest<HTMLElement>(".ac-term") : null;
    if (!term && !tip.textContent) return;
    tip.textContent = term?.dataset.meaning ?? "";
    if (!term) return;
    const { left, bottom } = term.getBoundingClientRect();
    const furthest = document.documentElement.clientWidth - tip.offsetWidth - MARGIN;
    tip.style.left = `${Math.max(MARGIN, Math.min(left, furthest))}px`;
    tip.style.top = `${bottom + scrollY}px`;
  };
  // Not mouseover: a resting mouse gets one whenever the page shifts, as it does to show the tip.
  for (const type of ["mousemove", "focusin", "click"]) document.addEventListener(type, show);
  document.addEventListener("keydown", ({ key }) => key === "Escape" && tip.replaceChildren());
}
