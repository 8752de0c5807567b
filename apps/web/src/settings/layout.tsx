import { Box, Flex, NavLink } from "@mantine/core";
import { hasRole } from "@tapproof/api/access";
import { Lock } from "lucide-react";
import { Suspense } from "react";
import { Link, Navigate, useParams } from "react-router";
import { useLanguage } from "../language/language.tsx";
import { useMe } from "../people/me.ts";
import { usePeopleStrings } from "../people/strings.ts";
import { NotFound } from "../shell/error-pages.tsx";
import { useShellStrings } from "../shell/strings.ts";
import { EmptyState } from "../ui/empty-state.tsx";
import { Page } from "../ui/page.tsx";
import { Loading } from "../ui/problem.tsx";
import { SecretKeyWarning } from "./secret-key.tsx";
import { settingsTabs } from "./tabs.ts";

export default function SettingsLayout() {
  const title = useShellStrings().sections.settings;
  const t = usePeopleStrings();
  const { language } = useLanguage();
  const { tab } = useParams();
  const me = useMe();
  const shown = settingsTabs.filter(({ role = "viewer" }) => hasRole(me.role, role));
  const [first] = shown;
  const current = settingsTabs.find(({ path }) => path === tab);
  if (!tab && first) return <Navigate to={`/settings/${first.path}`} replace />;
  if (!current) return <NotFound />;
  return (
    <Page title={title}>
      <Flex gap="xl" direction={{ base: "column", sm: "row" }}>
        <Flex
          component="nav"
          aria-label={title}
          w={{ sm: 210 }}
          flex="none"
          direction={{ base: "row", sm: "column" }}
          wrap="wrap"
        >
          {shown.map(({ path, label, icon: Icon }) => (
            <NavLink
              key={path}
              component={Link}
              to={`/settings/${path}`}
              aria-current={path === tab ? "page" : undefined}
              label={label[language]}
              leftSection={<Icon size={16} />}
              bdrs="md"
              w={{ base: "auto", sm: "100%" }}
            />
          ))}
        </Flex>
        <Box flex={1} miw={0}>
          <SecretKeyWarning />
          <Suspense key={tab} fallback={<Loading />}>
            {shown.includes(current) ? (
              <current.Page />
            ) : (
              <EmptyState icon={Lock} title={t.closed} hint={t.closedHint} />
            )}
          </Suspense>
        </Box>
      </Flex>
    </Page>
  );
}
