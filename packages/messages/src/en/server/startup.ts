export const startup = {
  "database.damaged": ({
    folder,
    problem,
    remedy,
    backup,
    dataDir,
  }: {
    folder: string;
    problem: string;
    remedy: string;
    backup: string;
    dataDir: string;
  }) =>
    `${folder}: the database does not open${problem && `: ${problem}`}.\n  It may be damaged, or from a release with another version of PostgreSQL.\n  ${remedy}\n  tapproof restore "${backup}" --data "${dataDir}" --replace`,
  "startup.not-whole-number": ({
    name,
    least,
    most,
    usual,
  }: {
    name: string;
    least: number;
    most: number;
    usual: number;
  }) => `${name} is not a whole number from ${least} to ${most}.\n  Correct it, or unset it for ${usual}.`,
  "startup.cannot-listen": ({ host, port, problem }: { host: string; port: number; problem: string }) =>
    `Cannot listen on ${host}, port ${port}: ${problem}.\n  Choose another with --host H or --port N.`,
  "server.low-on-room": ({ folder, megabytes }: { folder: string; megabytes: number }) =>
    `No space left on device: ${folder} has under ${megabytes} MB free.`,
  "database.no-room": ({ problem }: { problem: string }) =>
    `${problem}\n  Free some room, or choose another folder with --data DIR.`,
  "database.folder-in-use": ({ folder }: { folder: string }) =>
    `${folder}: another Tapproof server is already using this data folder.\n  Stop it first, or give this one its own with --data DIR.`,
  "database.later-release":
    "This database was last used by a later release of Tapproof.\n  Run that release, or restore a backup made by this one.",
  "database.unusable": ({ problem }: { problem: string }) =>
    `The database at DATABASE_URL cannot be used: ${problem}.\n  Check that PostgreSQL is running, and that the URL reads postgresql://USER:PASSWORD@HOST:5432/DATABASE.`,
  "database.recovering": ({ problem }: { problem: string }) =>
    `The database at DATABASE_URL is not ready: ${problem}.\n  Try again when it has recovered.`,
  "database.has-backup": ({ time }: { time: string }) =>
    `Its last automatic backup is from ${time}. To go back to that:`,
  "database.has-no-backup": "There is no automatic backup of it. If you have one of your own:",
  "secret-key.unusable-file": ({ file, problem }: { file: string; problem: string }) =>
    `${file}: ${problem}.\n  Restore it from a backup, or set TAPPROOF_SECRET_KEY.`,
  "secret-key.empty": "the key that encrypts secrets is empty",
  "s3.url-forms": "https://BUCKET.s3.REGION.amazonaws.com/FOLDER, or http://HOST:PORT/BUCKET/FOLDER",
  "s3.unreachable": ({ problem }: { problem: string }) => `S3 cannot be reached: ${problem}`,
  "s3.refused": ({ status, reason }: { status: number; reason: string }) => `S3 answered ${status} ${reason}`,
  "s3.bad-url": ({ forms }: { forms: string }) =>
    `TAPPROOF_S3_URL is not a bucket's web address.\n  Write it as ${forms}.`,
  "s3.no-key":
    "TAPPROOF_S3_URL is set, but there is no key to use it with.\n  Set AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY.",
  "s3.not-read-back": "what was stored did not come back",
  "s3.unusable": ({ problem, forms }: { problem: string; forms: string }) =>
    `The bucket at TAPPROOF_S3_URL cannot be used: ${problem}.\n  Check the key, AWS_REGION, that the bucket exists, and that the URL reads ${forms}.`,
};
