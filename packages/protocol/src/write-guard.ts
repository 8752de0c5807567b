export interface HeldWrite {
  /** Such as "POST https://shop.example.com/cart". */
  request: string;
  /** The app can tell that no answer came. Of a beacon it cannot. */
  awaited: boolean;
  /** It was for the app's own site, or for an API elsewhere. Trackers send neither JSON nor credentials. */
  own: boolean;
}

/** Stands between an app and its server, from the device's next reset on. */
export interface WriteGuard {
  /** While this is false, all goes through. */
  holding: boolean;
  /** What has been held back since this was last called. */
  take(): HeldWrite[];
  /** Holds back what the app sends as it closes, too. */
  closeApp(): Promise<void>;
  /** Closes the app, and leaves the device as it was. */
  end(): Promise<void>;
}
