/** The texts in which the operating system, the driver, Prisma and PostgreSQL report an outage. */
const signs =
  /ECONNREFUSED|ECONNRESET|ETIMEDOUT|EPIPE|Connection terminated|terminating connection|Server has closed the connection|not queryable|reach database|database system is|timeout exceeded when trying to connect/i;

/** Whether a query failed because the database is away, and may work later. */
export function isOutage(error: unknown): boolean {
  return error instanceof Error && signs.test(`${(error as NodeJS.ErrnoException).code} ${error.message}`);
}
