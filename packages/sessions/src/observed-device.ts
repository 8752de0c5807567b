import { reasonOf } from "@tapproof/messages";
import { type Device, DeviceError, type Observation } from "@tapproof/protocol";

/** Passes each of the device's observations to `show`, and opens no address for which `allow` throws. */
export function observedDevice(
  device: Device,
  show: (observation: Observation) => void,
  allow: (url: string) => Promise<void>,
): Device {
  const shown = (observation: Observation): Observation => {
    show(observation);
    return observation;
  };
  return {
    capabilities: device.capabilities,
    reset: async (app, signal) => shown(await device.reset(app, signal)),
    observe: async (signal) => shown(await device.observe(signal)),
    waitForChange: async (...args) => shown(await device.waitForChange(...args)),
    async act(action, options, signal) {
      if (action.kind === "open" && URL.canParse(action.target)) {
        await allow(action.target).catch((error: unknown) => {
          throw new DeviceError("unsupported", reasonOf(error));
        });
      }
      const outcome = await device.act(action, options, signal);
      if (outcome.kind === "done") show(outcome.observation);
      return outcome;
    },
    guardWrites: device.guardWrites?.bind(device),
    close: () => device.close(),
  };
}
