import { Anchor, TextInput } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import type { Body } from "@tapproof/api/client";
import { Link, useLocation } from "react-router";
import { anonymousApi, api } from "../api/client.ts";
import { useAction } from "../api/queries.ts";
import { Form } from "../ui/form.tsx";
import { Loading, Problem } from "../ui/problem.tsx";
import { NewPasswordInput } from "./form.tsx";
import { SignedOutPage } from "./signed-out-page.tsx";
import { usePeopleStrings } from "./strings.ts";

/** Where an invitation or a password reset leads. */
export default function Join() {
  const t = usePeopleStrings();
  // A chat app may take the sentence's full stop into the link.
  const code = /[\w-]+/.exec(useLocation().hash)?.[0] ?? "none";
  const owner = useQuery({
    queryKey: ["join", code],
    queryFn: () => api.post("/api/join/check", { body: { code } }),
  });
  const join = useAction((body: Body<"/api/join">) => anonymousApi.post("/api/join", { body }), {
    inline: true,
    onSuccess: () => location.replace("/"),
  });
  if (owner.isPending) return <Loading />;
  return (
    <SignedOutPage title={t.join}>
      {owner.data ? (
        <Form action={join} submit={t.setPassword}>
          <input type="hidden" name="code" value={code} />
          <TextInput label={t.username} autoComplete="username" value={owner.data.username} readOnly />
          <NewPasswordInput label={t.newPassword} />
        </Form>
      ) : (
        <Problem error={owner.error} />
      )}
      <Anchor component={Link} to="/" size="sm" mt="md" ta="center">
        {t.backToSignIn}
      </Anchor>
    </SignedOutPage>
  );
}
