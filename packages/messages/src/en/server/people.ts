type Role = "viewer" | "tester" | "admin";

export const people = {
  "access.needs-role": ({ needed, own }: { needed: Role; own: Role }) =>
    `This needs the role "${needed}", and yours is "${own}". Ask an admin.`,
  "token.role-too-high": ({ own }: { own: Role }) =>
    `A token's role can be no higher than your own, which is "${own}".`,
  "token.too-many": ({ most }: { most: number }) => `One person can have ${most} tokens. Revoke one first.`,
  "people.bad-link": "This link has been used, or has expired. Ask an admin for a new one.",
  "people.bad-code": "This code is wrong, used or expired. Copy it from the server's console.",
  "people.disabled": "This person is disabled. Enable them first.",
  "people.last-admin": "This is the last admin who can sign in. Make someone else an admin first.",
  "people.wrong-password": "The username or the password is wrong.",
  "token.needs-session": "A token cannot do this. Sign in to the web app, and do it there.",
  "people.wrong-current-password": "The current password is wrong.",
  "people.too-many-tries": ({ minutes }: { minutes: number }) =>
    `There have been too many failed tries. Try again in ${minutes} min.`,
};
