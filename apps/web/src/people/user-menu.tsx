import { Avatar, Box, Menu, Text, UnstyledButton } from "@mantine/core";
import { LogOut, UserRound } from "lucide-react";
import { Link } from "react-router";
import { type ApiError, anonymousApi } from "../api/client.ts";
import { useAction } from "../api/queries.ts";
import { Caption } from "../ui/text.tsx";
import { useMe } from "./me.ts";
import { usePeopleStrings } from "./strings.ts";

async function signOut(): Promise<void> {
  await anonymousApi.delete("/api/session").catch((error: ApiError) => {
    if (error.status !== 401) throw error;
  });
  // A full page load leaves none of this user's data in memory.
  location.assign("/");
}

export function UserMenu() {
  const t = usePeopleStrings();
  const { name, username, role } = useMe();
  const leave = useAction(signOut);
  return (
    <Menu width={230}>
      <Menu.Target>
        <UnstyledButton aria-label={t.accountOf(name)} ml={6} bdrs="xl">
          <Avatar size={30} color="indigo" aria-hidden>
            {[...name][0]?.toUpperCase()}
          </Avatar>
        </UnstyledButton>
      </Menu.Target>
      <Menu.Dropdown>
        <Box px="sm" py={6}>
          <Text size="sm" fw={600} truncate>
            {name}
          </Text>
          <Caption truncate>
            {t.roles[role]} · {username}
          </Caption>
        </Box>
        <Menu.Divider />
        <Menu.Item component={Link} to="/settings/account" leftSection={<UserRound size={15} />}>
          {t.account}
        </Menu.Item>
        <Menu.Item leftSection={<LogOut size={15} />} onClick={() => leave.mutate()}>
          {t.signOut}
        </Menu.Item>
      </Menu.Dropdown>
    </Menu>
  );
}
