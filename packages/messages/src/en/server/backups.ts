export const backups = {
  "backup.damaged": ({ file }: { file: string }) =>
    `${file}: this backup is damaged or cut short.\n  Copy or download it again, or use an earlier one.`,
  "backup.not-a-backup": ({ file }: { file: string }) =>
    `${file}: this is not a Tapproof backup.\n  Give a file that "tapproof backup" wrote.`,
  "backup.unreadable": ({ file, problem }: { file: string; problem: string }) =>
    `${file}: cannot be read: ${problem}.\n  Check the path and its permissions.`,
  "backup.no-database": ({ folder }: { folder: string }) =>
    `${folder}: there is no server's database in this folder.\n  Name the data folder with --data DIR, set DATABASE_URL, or ask a server with --server URL.`,
  "backup.server-busy": ({ folder }: { folder: string }) =>
    `${folder}: its server is starting or stopping.\n  Try again in a moment.`,
  "backup.unused-database": "No Tapproof server has used this database.\n  Check DATABASE_URL and --data.",
  "backup.unwritable": ({ file, problem }: { file: string; problem: string }) =>
    `${file}: cannot be written: ${problem}.\n  Name a file in a folder that you can write to, with room for it.`,
  "backup.too-many": ({ most }: { most: number }) =>
    `${most} backups are already being made. Try again when one has ended.`,
  "backup.wrong-token": "This token is not the one in the data folder.",
  "restore.unknown-column": ({ table, column }: { table: string; column: string }) =>
    `The backup holds "${table}"."${column}", which Tapproof did not make.\n  Take it out of the first database, and back up again.`,
  "restore.later-release": ({ file, release }: { file: string; release: string }) =>
    `${file}: this backup was made by a later release of Tapproof (${release}).\n  Restore it with that release or a later one.`,
  "restore.not-empty": ({ what }: { what: string }) =>
    `${what}\n  Restore into an empty one, or add --replace to put the backup in its place.`,
  "restore.folder-has-database": ({ folder }: { folder: string }) =>
    `${folder}: this data folder already has a database.`,
  "restore.foreign-tables":
    "The database at DATABASE_URL has tables that are not Tapproof's.\n  Restore into an empty database.",
  "restore.database-has-tables": "The database at DATABASE_URL is not empty.",
  "restore.database-in-use":
    "A server is using the database at DATABASE_URL.\n  Stop every server first. One that was killed counts for 20 seconds more.",
  "restore.key-missing":
    "This backup's secrets are sealed with a TAPPROOF_SECRET_KEY that is not in it.\n  Set that variable as it was on the server that made the backup.",
  "restore.wrong-key": ({ file }: { file: string }) =>
    `TAPPROOF_SECRET_KEY is not the key that this backup's secrets are sealed with.\n  Unset it and restore again. The right key will then be in ${file}.`,
};
