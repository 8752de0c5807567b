export { backUp, findRunningServer } from "./back-up.ts";
export { saveBackup } from "./backup-file.ts";
export { type BackupContents, checkBackup } from "./manifest.ts";
export { backupName } from "./names.ts";
export { restore } from "./restore.ts";
