/** The present in UTC, for a file's name: 20270102-030405. */
export function fileTime(): string {
  return new Date().toISOString().slice(0, 19).replace(/[-:]/g, "").replace("T", "-");
}

export function backupName(): string {
  return `tapproof-${fileTime()}.tar.gz`;
}
