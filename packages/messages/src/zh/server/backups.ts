import type { backups as english } from "../../en/server/backups.ts";
import type { Translation } from "../../translation.ts";

export const backups: Translation<typeof english> = {
  "backup.damaged": ({ file }) => `${file}：此备份已损坏或不完整。\n  请重新复制或下载，或改用更早的备份。`,
  "backup.not-a-backup": ({ file }) =>
    `${file}：这不是 Tapproof 的备份。\n  请提供由“tapproof backup”生成的文件。`,
  "backup.unreadable": ({ file, problem }) => `${file}：无法读取：${problem}。\n  请检查路径及其权限。`,
  "backup.no-database": ({ folder }) =>
    `${folder}：此目录中没有服务器的数据库。\n  请用 --data DIR 指定数据目录，或设置 DATABASE_URL，或用 --server URL 向服务器索取。`,
  "backup.server-busy": ({ folder }) => `${folder}：它的服务器正在启动或停止。\n  请稍后重试。`,
  "backup.unused-database": "没有 Tapproof 服务器使用过此数据库。\n  请检查 DATABASE_URL 和 --data。",
  "backup.unwritable": ({ file, problem }) =>
    `${file}：无法写入：${problem}。\n  请指定一个位于可写且空间足够的目录中的文件。`,
  "backup.too-many": ({ most }) => `已有 ${most} 个备份正在进行，请等其中一个结束后重试。`,
  "backup.wrong-token": "此令牌与数据目录中的不一致。",
  "restore.unknown-column": ({ table, column }) =>
    `备份中含有并非由 Tapproof 创建的“${table}”.“${column}”。\n  请从原数据库中删除它，然后重新备份。`,
  "restore.later-release": ({ file, release }) =>
    `${file}：此备份由更新版本的 Tapproof（${release}）制作。\n  请用该版本或更新的版本恢复。`,
  "restore.not-empty": ({ what }) => `${what}\n  请恢复到空的位置，或加上 --replace 用备份替换它。`,
  "restore.folder-has-database": ({ folder }) => `${folder}：此数据目录中已有数据库。`,
  "restore.foreign-tables": "DATABASE_URL 指向的数据库中有不属于 Tapproof 的表。\n  请恢复到空数据库。",
  "restore.database-has-tables": "DATABASE_URL 指向的数据库不是空的。",
  "restore.database-in-use":
    "有服务器正在使用 DATABASE_URL 指向的数据库。\n  请先停止所有服务器。被强制终止的服务器在 20 秒内仍算作运行中。",
  "restore.key-missing":
    "此备份中的机密由 TAPPROOF_SECRET_KEY 加密，而该密钥不在备份中。\n  请将此变量设为制作备份的服务器上的值。",
  "restore.wrong-key": ({ file }) =>
    `TAPPROOF_SECRET_KEY 不是加密此备份中机密的密钥。\n  请取消该设置后重新恢复，正确的密钥届时会写入 ${file}。`,
};
