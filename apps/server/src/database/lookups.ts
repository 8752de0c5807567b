import { notFound } from "@tapproof/messages";
import type { Tx } from "./connection.ts";

export async function requireProject(tx: Tx, id: string): Promise<void> {
  if (!(await tx.project.count({ where: { id } }))) notFound("project");
}

export async function requireSuite(tx: Tx, id: string): Promise<void> {
  if (!(await tx.suite.count({ where: { id, deletedAt: null } }))) notFound("suite");
}

/** Prisma hands `contains` and `startsWith` to LIKE as they are. */
export function literally(text: string): string {
  return text.replace(/[\\%_]/g, "\\$&");
}
