import type { ScreenNode } from "@tapproof/protocol";
import type { BrowserContext } from "playwright-core";
import { permissionNodes } from "./native-windows.ts";
import type { Tab } from "./tab.ts";

interface Host {
  readonly context: BrowserContext;
  readonly display: Parameters<typeof permissionNodes>[0];
  redraw(): void;
}

/** Where the device is, and whether the page may know. Permission is asked once in a session, as on a phone. */
export class LocationPrompt {
  /** The nodes of the permission prompt, while it is up. It covers nothing, so a case that does not care for it goes on. */
  prompt: ScreenNode[] = [];
  /** Setting a location has granted the permission, so a step that allows it has nothing left to do. */
  allowedUnasked = false;
  private answered = false;
  private readonly waiting = new Set<Tab>();

  constructor(private readonly session: Host) {}

  asked(tab: Tab): void {
    if (this.answered) return void tab.call("tell", "answered");
    this.waiting.add(tab);
    if (this.prompt.length > 0) return;
    this.prompt = permissionNodes(this.session.display);
    this.session.redraw();
  }

  async answer(allow: boolean): Promise<void> {
    // Whatever is not granted here is denied.
    await this.session.context.grantPermissions(allow ? ["geolocation"] : []);
    this.answered = true;
    this.prompt = [];
    this.session.redraw();
    await Promise.all([...this.waiting].map((tab) => tab.call("tell", "answered")));
    this.waiting.clear();
  }

  async moveTo(latitude: number, longitude: number): Promise<void> {
    await this.session.context.setGeolocation({ latitude, longitude });
    if (this.answered || this.prompt.length > 0) return;
    this.allowedUnasked = true;
    await this.answer(true);
  }
}
