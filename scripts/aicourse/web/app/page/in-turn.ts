import { ownTask } from "@web/base/tasks";

/** Fetches the scripts that a part needs, and gives the function that draws it. */
type Prepare = (host: HTMLElement) => Promise<() => void>;

/**
 * Mounts the first cell and whatever is near the screen at once, and the rest when Python has
 * started. On two cores, drawing a whole lesson would otherwise hold Python up.
 */
export function mountInTurn(hosts: HTMLElement[], prepare: Prepare, settled: Promise<void>): void {
  const prepared = new Map<HTMLElement, ReturnType<Prepare>>();
  const waiting = new Set(hosts);
  const mount = async (host: HTMLElement, turn?: typeof ownTask): Promise<void> => {
    if (!waiting.has(host)) return;
    nearby.unobserve(host);
    const preparing = prepared.get(host) ?? prepare(host);
    prepared.set(host, preparing);
    const draw = await preparing;
    await turn?.();
    if (waiting.delete(host)) draw();
  };
  const soon = (host: HTMLElement) => mount(host, ownTask);
  const nearby = new IntersectionObserver(
    (entries) => {
      for (const { isIntersecting, target } of entries) {
        if (isIntersecting) soon(target as HTMLElement);
      }
    },
    { rootMargin: "10%" },
  );
  for (const host of hosts) nearby.observe(host);
  const firstCell = hosts.find((host) => host.dataset.cell);
  if (firstCell) soon(firstCell);

  // A link to a piece of work must find it where it stays, whatever saved work does to those above.
  const linked = hosts.find((host) => host.matches(":target"));
  if (linked) {
    Promise.all(hosts.slice(0, hosts.indexOf(linked) + 1).map(soon)).then(() => {
      linked.scrollIntoView();
      history.scrollRestoration = "auto";
      history.replaceState(null, "", location.href.split("#")[0]);
    });
  }

  addEventListener("beforeprint", () => hosts.map((host) => mount(host)));
  settled.then(() => hosts.map(soon));
}
