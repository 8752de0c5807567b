import type { Device } from "@tapproof/protocol";

/** The engine turns trouble into an `error` verdict. `troubled` is given the error itself. */
export function watched(device: Device, troubled: (error: unknown) => void): Device {
  const watch = <T>(work: Promise<T>): Promise<T> =>
    work.catch((error: unknown) => {
      troubled(error);
      throw error;
    });
  return {
    get capabilities() {
      return device.capabilities;
    },
    reset: (...args) => watch(device.reset(...args)),
    observe: (...args) => watch(device.observe(...args)),
    act: (...args) => watch(device.act(...args)),
    waitForChange: (...args) => watch(device.waitForChange(...args)),
    close: () => device.close(),
  };
}
