import { type Device, DeviceError } from "@tapproof/protocol";

/** An app that cannot be reached, or a step that the device has no means for, is no fault of the device's. */
export function isDeviceTrouble(error: unknown): error is DeviceError {
  return error instanceof DeviceError && error.code !== "unreachable" && error.code !== "unsupported";
}

/** The engine turns trouble into an `error` verdict. `troubled` is told what kind it was. */
export function watched(device: Device, troubled: (trouble: DeviceError) => void): Device {
  const watch = <T>(work: Promise<T>): Promise<T> =>
    work.catch((error: unknown) => {
      if (isDeviceTrouble(error)) troubled(error);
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
