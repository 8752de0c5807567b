export { launchBrowser } from "@tapproof/devices";
