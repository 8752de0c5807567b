import type { devices as english } from "../../en/devices/index.ts";
import type { Translation } from "../../translation.ts";

export const devices: Translation<typeof english> = {};
