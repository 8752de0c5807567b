import type { startup as english } from "../../en/server/startup.ts";
import type { Translation } from "../../translation.ts";

export const startup: Translation<typeof english> = {
  "database.damaged": ({ folder, problem, remedy, backup, dataDir }) =>
    `${folder}：数据库无法打开${problem && `：${problem}`}。\n  它可能已损坏，或来自使用其他 PostgreSQL 版本的发行版。\n  ${remedy}\n  tapproof restore "${backup}" --data "${dataDir}" --replace`,
  "startup.not-whole-number": ({ name, least, most, usual }) =>
    `${name} 不是 ${least} 到 ${most} 之间的整数。\n  请更正，或不设置以使用 ${usual}。`,
  "startup.cannot-listen": ({ host, port, problem }) =>
    `无法监听 ${host} 的端口 ${port}：${problem}。\n  请用 --host H 或 --port N 另选一个。`,
  "server.low-on-room": ({ folder, megabytes }) => `磁盘空间不足：${folder} 的可用空间不到 ${megabytes} MB。`,
  "database.no-room": ({ problem }) => `${problem}\n  请释放空间，或用 --data DIR 另选目录。`,
  "database.folder-in-use": ({ folder }) =>
    `${folder}：另一个 Tapproof 服务器正在使用此数据目录。\n  请先将其停止，或用 --data DIR 为本服务器另选目录。`,
  "database.later-release":
    "此数据库上次由更新版本的 Tapproof 使用。\n  请运行那个版本，或恢复本版本制作的备份。",
  "database.unusable": ({ problem }) =>
    `无法使用 DATABASE_URL 指向的数据库：${problem}。\n  请确认 PostgreSQL 正在运行，且地址形如 postgresql://USER:PASSWORD@HOST:5432/DATABASE。`,
  "database.recovering": ({ problem }) =>
    `DATABASE_URL 指向的数据库尚未就绪：${problem}。\n  请等它恢复完成后重试。`,
  "database.has-backup": ({ time }) => `最近一次自动备份的时间是 ${time}。如需恢复到那时：`,
  "database.has-no-backup": "它没有自动备份。如果你有自己的备份：",
  "secret-key.unusable-file": ({ file, problem }) =>
    `${file}：${problem}。\n  请从备份恢复此文件，或设置 TAPPROOF_SECRET_KEY。`,
  "secret-key.empty": "用于加密机密的密钥为空",
  "s3.url-forms": "https://BUCKET.s3.REGION.amazonaws.com/FOLDER 或 http://HOST:PORT/BUCKET/FOLDER",
  "s3.unreachable": ({ problem }) => `无法连接 S3：${problem}`,
  "s3.refused": ({ status, reason }) => `S3 返回 ${status} ${reason}`,
  "s3.bad-url": ({ forms }) => `TAPPROOF_S3_URL 不是存储桶的网址。\n  请写成 ${forms}。`,
  "s3.no-key":
    "已设置 TAPPROOF_S3_URL，但没有可用的密钥。\n  请设置 AWS_ACCESS_KEY_ID 和 AWS_SECRET_ACCESS_KEY。",
  "s3.not-read-back": "写入的内容未能读回",
  "s3.unusable": ({ problem, forms }) =>
    `无法使用 TAPPROOF_S3_URL 指向的存储桶：${problem}。\n  请检查密钥、AWS_REGION、存储桶是否存在，以及地址是否形如 ${forms}。`,
};
