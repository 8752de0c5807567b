import { Anchor, Button, Modal } from "@mantine/core";
import type { Me, Session } from "@tapproof/api/people";
import { type ReactNode, useEffect, useEffectEvent, useLayoutEffect, useState } from "react";
import { Link } from "react-router";
import { onUnauthorized } from "../api/client.ts";
import { queryClient, setCached, useApi } from "../api/queries.ts";
import { Loaded } from "../ui/problem.tsx";
import { Hint } from "../ui/text.tsx";
import { MeContext } from "./me.ts";
import { ConsoleCodeForm, SignInForm } from "./sign-in.tsx";
import { SignedOutPage } from "./signed-out-page.tsx";
import { usePeopleStrings } from "./strings.ts";

function setSession(me: Me | undefined): void {
  void queryClient.cancelQueries({ queryKey: ["/api/session"] });
  setCached("/api/session", {}, { me, needsSetup: false });
}

function enter(me: Me): void {
  if (location.hash.startsWith("#code=")) history.replaceState(history.state, "", location.pathname);
  setSession(me);
}

function SignInPage({ needsSetup }: Session) {
  const t = usePeopleStrings();
  if (needsSetup) {
    return (
      <SignedOutPage title={t.welcome} hint={t.welcomeHint}>
        <ConsoleCodeForm first onDone={enter} />
      </SignedOutPage>
    );
  }
  return (
    <SignedOutPage title={t.signIn}>
      <SignInForm onDone={enter} />
      <Anchor component={Link} to="/recover" size="sm" mt="md" ta="center">
        {t.forgot}
      </Anchor>
    </SignedOutPage>
  );
}

/** Requests that meet a 401 wait until somebody is signed in again, in this tab or another. */
function useHeldRequests(signedIn: boolean): void {
  const [release, setRelease] = useState<() => void>();
  useEffect(() => {
    onUnauthorized(
      () =>
        new Promise((resolve) => {
          setSession(undefined);
          setRelease(() => resolve);
        }),
    );
    return () => onUnauthorized(undefined);
  }, []);
  useEffect(() => {
    // The cache is asked because it is ahead of `signedIn`, which changes a moment after a 401.
    if (
      !release ||
      !signedIn ||
      !queryClient.getQueriesData<Session>({ queryKey: ["/api/session"] })[0]?.[1]?.me
    )
      return;
    setRelease(undefined);
    release();
  }, [release, signedIn]);
}

/** Every open dialog listens for Escape, so it would close the one under the sign-in, with whatever is typed in it. */
function useEscapeHeld(held: boolean): void {
  const stop = useEffectEvent((event: KeyboardEvent) => {
    if (held && event.key === "Escape") event.stopImmediatePropagation();
  });
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => stop(event);
    addEventListener("keydown", listener, true);
    return () => removeEventListener("keydown", listener, true);
  }, []);
}

/** Shows its children only to somebody signed in. If the session ends they stay, under a sign-in. */
export function SessionGate({ children }: { children: ReactNode }) {
  const t = usePeopleStrings();
  const session = useApi("/api/session", { refetchInterval: 60_000 });
  const current = session.data?.me;
  const [me, setMe] = useState(current);
  const swapped = Boolean(me && current && me.id !== current.id);
  if (current && current !== me && !swapped) setMe(current);
  useHeldRequests(current !== undefined && !swapped);
  useEscapeHeld(me !== undefined && !current);
  useEffect(() => {
    // Somebody else signed in from another tab. What is on this page, or waiting to be sent, is not theirs.
    if (swapped) location.reload();
  }, [swapped]);

  if (!me) return <Loaded query={session}>{(data) => <SignInPage {...data} />}</Loaded>;
  return (
    <MeContext value={me}>
      {children}
      <Modal
        opened={!current}
        onClose={() => undefined}
        withCloseButton={false}
        title={t.expired}
        size="sm"
        zIndex={1_000}
        overlayProps={{ blur: 6 }}
        centered
      >
        <Hint mb="sm">{t.expiredHint}</Hint>
        <SignInForm username={me.username} onDone={setSession} />
        <Button variant="subtle" color="gray" fullWidth mt="xs" onClick={() => location.reload()}>
          {t.someoneElse}
        </Button>
      </Modal>
    </MeContext>
  );
}
