import { type Device, DeviceError, type Observation } from "@tapproof/protocol";
import { messageOf } from "@tapproof/runner";

/** Shows all that the device sees, whoever is driving it, and opens only the addresses that `allow` lets by. */
export function watchedDevice(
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
          throw new DeviceError("unsupported", messageOf(error));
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
