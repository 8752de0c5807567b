export { backUp, findRunningServer } from "./backup/back-up.ts";
export { saveBackup } from "./backup/backup-file.ts";
export { type BackupContents, checkBackup } from "./backup/manifest.ts";
export { backupName } from "./backup/names.ts";
export { restore } from "./backup/restore.ts";
export type { ServerOptions } from "./options.ts";
export { type RunningServer, startServer } from "./server.ts";
