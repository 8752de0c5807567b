import { Anchor, Button, TextInput } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import type { Me } from "@tapproof/api/people";
import { Link, useLocation } from "react-router";
import { api } from "../api/client.ts";
import { Loading } from "../ui/problem.tsx";
import { Doorway } from "./doorway.tsx";
import { Form, NewPasswordInput, Refused } from "./form.tsx";
import { useEntry } from "./sign-in.tsx";
import { usePeopleStrings } from "./strings.ts";

/** Where an invitation or a password reset leads. */
export default function Join() {
  const t = usePeopleStrings();
  // A chat app may take the sentence's full stop into the link.
  const code = /[\w-]+/.exec(useLocation().hash)?.[0] ?? "none";
  const owner = useQuery({
    queryKey: ["join", code],
    queryFn: () => api.post<Me>("/api/join/check", { code }),
  });
  const join = useEntry("/api/join", () => location.replace("/"));
  if (owner.isPending) return <Loading />;
  return (
    <Doorway title={t.join}>
      {owner.data ? (
        <Form
          action={join}
          footer={
            <Button type="submit" mt={4} loading={join.isPending}>
              {t.setPassword}
            </Button>
          }
        >
          <input type="hidden" name="code" value={code} />
          <TextInput label={t.username} autoComplete="username" value={owner.data.username} readOnly />
          <NewPasswordInput label={t.newPassword} />
        </Form>
      ) : (
        <Refused error={owner.error} />
      )}
      <Anchor component={Link} to="/" size="sm" mt="md" ta="center">
        {t.backToSignIn}
      </Anchor>
    </Doorway>
  );
}
