import { fromBase64 } from "@web/base/bytes";
import type { PartName } from "../protocol";
import { unpack } from "./unpacking";

type Bytes = Uint8Array<ArrayBuffer>;

/** Parts arrive in any order. Each is unpacked as soon as it and the decoder have. */
export class Inbox {
  private readonly arrived = new Map<PartName, Promise<Bytes>>();
  private readonly awaited = new Map<PartName, (part: Promise<Bytes>) => void>();
  private readonly decoder = this.take("decoder").then((wasm) => WebAssembly.compile(wasm));

  constructor(private readonly onDamaged: (name: PartName) => void) {
    // The page hears of the first damage only, and every other part would seem damaged too.
    this.decoder.catch((error) => {
      if (error instanceof WebAssembly.CompileError || error instanceof DOMException) {
        onDamaged("decoder");
      }
    });
  }

  deliver(name: PartName, packed: string): void {
    const part = this.open(name, packed);
    const waiter = this.awaited.get(name);
    if (waiter) waiter(part);
    else this.arrived.set(name, part);
    this.awaited.delete(name);
  }

  has(name: PartName): boolean {
    return this.arrived.has(name);
  }

  /** Each part is taken once, so that its memory can be freed. */
  take(name: PartName): Promise<Bytes> {
    const part = this.arrived.get(name);
    this.arrived.delete(name);
    return part ?? new Promise((resolve) => this.awaited.set(name, resolve));
  }

  async takeText(name: PartName): Promise<string> {
    return new TextDecoder().decode(await this.take(name));
  }

  private async open(name: PartName, packed: string): Promise<Bytes> {
    const decoder = name === "decoder" ? undefined : await this.decoder;
    try {
      return decoder ? await unpack(decoder, fromBase64(packed)) : fromBase64(packed);
    } catch (error) {
      // A laptop with no memory to spare has nothing wrong with its files.
      if (!(error instanceof RangeError)) this.onDamaged(name);
      throw error;
    }
  }
}
