// The page's end of the line to store.html.

import { assetPath, courseId, siteUrl } from "@web/base/settings";
import type { Method, News, Reply, Service, StoreTrouble } from "./service";

type Waiter = [resolve: (result: never) => void, reject: (trouble: StoreTrouble) => void];

export class Store {
  private readonly channel = new MessageChannel();
  private readonly waiting = new Map<number, Waiter>();
  private tickets = 0;

  constructor(onNews: (news: News) => void) {
    this.channel.port1.onmessage = ({ data }: MessageEvent<Reply>) => {
      if (!("ticket" in data)) return onNews(data);
      const [resolve, reject] = this.waiting.get(data.ticket) ?? [];
      this.waiting.delete(data.ticket);
      if (data.trouble) reject?.(data.trouble);
      else resolve?.(data.result as never);
    };
    const frame = document.createElement("iframe");
    frame.hidden = true;
    frame.src = siteUrl(assetPath("store.html"));
    // Keep the braces: after a tail call, WebKit names the frame itself as the message's source.
    frame.onload = () => {
      frame.contentWindow?.postMessage(courseId, "*", [this.channel.port2]);
    };
    document.body.append(frame);
    // WebKit freezes a page that Back may return to, even in a transaction, and the next page then
    // waits on that for ever. The journal holds what this cuts short, and Back reloads the page.
    addEventListener("pagehide", () => frame.remove());
  }

  /** Rejects with a StoreTrouble. Never settles if store.html is missing. */
  call<M extends Method>(method: M, ...values: Parameters<Service[M]>): ReturnType<Service[M]> {
    const ticket = this.tickets++;
    this.channel.port1.postMessage({ ticket, method, values });
    const reply = new Promise((...waiter) => this.waiting.set(ticket, waiter));
    return reply as ReturnType<Service[M]>;
  }
}
