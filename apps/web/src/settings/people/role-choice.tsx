import { Radio, Stack } from "@mantine/core";
import { roles } from "@tapproof/api/access";
import { useCan, useMe } from "../../people/me.ts";
import { usePeopleStrings } from "../../people/strings.ts";
import { useTeamStrings } from "./strings.ts";

/** The form's `role` field. It offers no role above the user's own. */
export function RoleChoice() {
  const t = { ...usePeopleStrings(), ...useTeamStrings() };
  const offered = roles.slice(0, roles.indexOf(useMe().role) + 1);
  return (
    <Radio.Group name="role" label={t.role} defaultValue={useCan("tester") ? "tester" : "viewer"}>
      <Stack gap="xs" mt={6}>
        {offered.map((role) => (
          <Radio key={role} value={role} label={t.roles[role]} description={t.mayDo[role]} />
        ))}
      </Stack>
    </Radio.Group>
  );
}
