let latest: Promise<unknown> = Promise.resolve();

/**
 * What follows has a task to itself, after those asked for earlier, so that the page can draw
 * and answer the pupil in between. By a message, because a hidden tab's timers are held back.
 */
export function ownTask(): Promise<unknown> {
  latest = latest.then(
    () =>
      new Promise((begin) => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => begin(port1.close());
        port2.postMessage(0);
      }),
  );
  return latest;
}
