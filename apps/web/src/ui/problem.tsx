import { Alert, type AlertProps, Button, Center, Loader } from "@mantine/core";
import type { UseQueryResult } from "@tanstack/react-query";
import { reasonOf, say } from "@tapproof/messages";
import { CircleAlert, SearchX } from "lucide-react";
import type { ReactNode } from "react";
import { ApiError } from "../api/client.ts";
import { useLanguage } from "../language/language.tsx";
import { EmptyState } from "./empty-state.tsx";
import { useCommonStrings } from "./strings.ts";

export function useErrorMessage(): (error: unknown) => string {
  const t = useCommonStrings();
  const { language } = useLanguage();
  return (error) => {
    if (!(error instanceof ApiError)) return say(reasonOf(error), language);
    const { code, cause, message } = error.problem;
    if (code === "proxy-limit") return t.proxyLimit;
    if (code === "unreachable") return t.unreachable;
    return cause ? say(cause, language) : message;
  };
}

/** Shows nothing while there is no error. */
export function Problem({ error, onRetry, ...props }: { error: unknown; onRetry?(): unknown } & AlertProps) {
  const t = useCommonStrings();
  const messageOf = useErrorMessage();
  if (!error) return null;
  return (
    <Alert color="red" icon={<CircleAlert size={18} />} {...props}>
      <div className="user-text">{messageOf(error)}</div>
      {onRetry && (
        <Button variant="default" size="xs" mt="xs" onClick={() => onRetry()}>
          {t.tryAgain}
        </Button>
      )}
    </Alert>
  );
}

export function Loading() {
  return (
    <Center py={64} role="status" aria-label={useCommonStrings().loading} className="late">
      <Loader size="sm" />
    </Center>
  );
}

/** Data that was read once stays on the page when a later read fails. */
export function Loaded<T>({ query, children }: { query: UseQueryResult<T>; children(data: T): ReactNode }) {
  const messageOf = useErrorMessage();
  if (query.data !== undefined) return children(query.data);
  // What is not found gets no button to try again.
  if (query.error instanceof ApiError && query.error.code === "not-found")
    return <EmptyState icon={SearchX} title={messageOf(query.error)} />;
  return query.error ? <Problem error={query.error} onRetry={query.refetch} m="md" /> : <Loading />;
}
