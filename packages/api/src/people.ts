import { z } from "zod";
import { shortestPassword } from "./access.ts";
import { idSchema, nameSchema, pageQuerySchema, roleSchema, timeSchema } from "./basics.ts";

/** Letter case and character width make no difference. It may be an email address. */
const typedUsername = z.string().normalize("NFKC").trim().toLowerCase().min(1).max(200);
const usernamePattern = /^[^\s\p{C}]+$/u;
const usernameSchema = typedUsername.regex(usernamePattern, "A username has no spaces.");

const typedPassword = z.string().max(1_000);
const passwordSchema = typedPassword.min(
  shortestPassword,
  `A password has at least ${shortestPassword} characters.`,
);
const codeSchema = z.string().trim().min(1).max(200);

export const meSchema = z.object({
  id: idSchema.optional().describe("Absent for TAPPROOF_TOKEN, which is nobody's"),
  username: z.string().optional(),
  name: z.string(),
  role: roleSchema,
});
export type Me = z.infer<typeof meSchema>;

export const sessionSchema = z.object({
  me: meSchema.optional(),
  needsSetup: z.boolean().describe("There is no admin yet"),
});
export type Session = z.infer<typeof sessionSchema>;

export const signInSchema = z.object({ username: typedUsername, password: typedPassword });
export type SignIn = z.infer<typeof signInSchema>;

export const setupSchema = z.object({
  code: codeSchema.describe("From the server's console"),
  username: usernameSchema,
  name: nameSchema.optional(),
  password: passwordSchema,
});
export type Setup = z.infer<typeof setupSchema>;

export const linkCodeSchema = z.object({ code: codeSchema });
export const joinSchema = linkCodeSchema.extend({ password: passwordSchema });
export const renameSchema = z.strictObject({ name: nameSchema });
export const passwordChangeSchema = z.object({ current: typedPassword, password: passwordSchema });

export const personSchema = z.object({
  id: idSchema,
  username: z.string(),
  name: z.string(),
  role: roleSchema,
  state: z.enum(["active", "invited", "disabled"]),
  lastSeenAt: timeSchema.optional(),
});
export type Person = z.infer<typeof personSchema>;

export const newPersonSchema = z.strictObject({
  username: usernameSchema,
  name: nameSchema.optional(),
  role: roleSchema,
  password: passwordSchema.optional().describe("Without it, the answer has a link with which to choose one"),
});
export type NewPerson = z.infer<typeof newPersonSchema>;

export const personChangeSchema = z
  .strictObject({ name: nameSchema, role: roleSchema, disabled: z.boolean() })
  .partial();
export type PersonChange = z.infer<typeof personChangeSchema>;

export const passwordLinkSchema = z.object({
  path: z.string().describe("On this server. It is shown once, and works once"),
  expiresAt: timeSchema,
});
export type PasswordLink = z.infer<typeof passwordLinkSchema>;

export const addedPersonSchema = personSchema.extend({ link: passwordLinkSchema.optional() });
export type AddedPerson = z.infer<typeof addedPersonSchema>;

export const apiTokenSchema = z.object({
  id: idSchema,
  name: z.string(),
  owner: z.string(),
  role: roleSchema,
  createdAt: timeSchema,
  expiresAt: timeSchema.optional(),
  lastUsedAt: timeSchema.optional(),
});
export type ApiToken = z.infer<typeof apiTokenSchema>;

export const newTokenSchema = z.strictObject({
  name: nameSchema,
  role: roleSchema.optional().describe("At most, and by default, your own"),
  days: z.number().int().min(1).max(3_650).optional().describe("Without it, the token does not expire"),
});
export type NewToken = z.infer<typeof newTokenSchema>;

export const issuedTokenSchema = apiTokenSchema.extend({ token: z.string().describe("Shown only now") });
export type IssuedToken = z.infer<typeof issuedTokenSchema>;

export const auditEntrySchema = z.object({
  id: z.number(),
  at: timeSchema,
  actor: z.string().describe("A username. Empty for a sign-in under a name that nobody has"),
  token: z.string().optional().describe("The name of the API token that was used"),
  action: z.string(),
  route: z.string().describe("Such as DELETE /api/users/:id"),
  path: z.string(),
  thingId: z.string().optional(),
  thing: z.string().optional().describe("The name of what was made or changed"),
  ip: z.string(),
  failed: z.boolean(),
});
export type AuditEntry = z.infer<typeof auditEntrySchema>;

export const auditQuerySchema = pageQuerySchema.extend({
  search: z.string().trim().max(200).optional(),
  only: z.enum(["failures"]).optional(),
});
export type AuditQuery = z.infer<typeof auditQuerySchema>;
