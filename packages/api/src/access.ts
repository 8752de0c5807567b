// Every page needs these, so they stand apart from the schemas and their library.

export const roles = ["viewer", "tester", "admin"] as const;
export type Role = (typeof roles)[number];

/** Each role may do all that those before it may. */
export function hasRole(role: Role, needed: Role): boolean {
  return roles.indexOf(role) >= roles.indexOf(needed);
}

export const shortestPassword = 10;
