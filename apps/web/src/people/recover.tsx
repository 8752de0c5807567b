import { Anchor, Code, Text } from "@mantine/core";
import { Link } from "react-router";
import { ConsoleCodeForm } from "./sign-in.tsx";
import { SignedOutPage } from "./signed-out-page.tsx";
import { usePeopleStrings } from "./strings.ts";

export default function Recover() {
  const t = usePeopleStrings();
  return (
    <SignedOutPage title={t.recover} hint={t.recoverHint}>
      <Text size="sm">{t.recoverAdmin}</Text>
      <Code block mt="xs" mb="md">
        tapproof serve --recover-admin
      </Code>
      <ConsoleCodeForm onDone={() => location.replace("/")} />
      <Anchor component={Link} to="/" size="sm" mt="md" ta="center">
        {t.backToSignIn}
      </Anchor>
    </SignedOutPage>
  );
}
