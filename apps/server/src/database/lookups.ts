import type { CaseJson } from "@tapproof/cases";
import { notFound } from "@tapproof/messages";
import type { Tx } from "./connection.ts";

export async function requireProject(tx: Tx, id: string): Promise<void> {
  if (!(await tx.project.count({ where: { id } }))) notFound("project");
}

export async function requireSuite(tx: Tx, id: string): Promise<void> {
  if (!(await tx.suite.count({ where: { id, deletedAt: null } }))) notFound("suite");
}

export interface LivingCase {
  id: string;
  body: CaseJson;
  quarantined: boolean;
}

/** A suite's cases in their order, without the deleted ones. */
export async function livingCases(tx: Tx, suiteId: string): Promise<LivingCase[]> {
  const rows = await tx.testCase.findMany({
    where: { suiteId, deletedAt: null },
    orderBy: [{ position: "asc" }, { id: "asc" }],
    select: { id: true, body: true, quarantined: true },
  });
  return rows as LivingCase[];
}

/** Prisma hands `contains` and `startsWith` to LIKE as they are. */
export function literally(text: string): string {
  return text.replace(/[\\%_]/g, "\\$&");
}
