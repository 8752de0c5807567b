import { hasRole, type Role } from "@tapproof/api/access";
import type { Me } from "@tapproof/api/people";
import { createContext, use } from "react";

export const MeContext = createContext<Me | undefined>(undefined);

/** For pages, which are shown only to somebody signed in. */
export function useMe(): Me {
  const me = use(MeContext);
  if (!me) throw new Error("Nobody is signed in.");
  return me;
}

/** For leaving out what the server would refuse. False where there is no server, as in a saved report. */
export function useCan(role: Role): boolean {
  const me = use(MeContext);
  return me !== undefined && hasRole(me.role, role);
}
