import { notifications } from "@mantine/notifications";
import {
  QueryClient,
  type QueryFilters,
  type UseMutationResult,
  type UseQueryOptions,
  type UseQueryResult,
  useMutation,
  useQuery,
} from "@tanstack/react-query";
import {
  type Answer,
  type Argument,
  fillRoute,
  type PathParams,
  type Query,
  type Route,
} from "@tapproof/api/client";
import { type Question, useConfirm } from "../ui/confirm.tsx";
import { useErrorMessage } from "../ui/problem.tsx";
import { sendSignedIn } from "./client.ts";
import { isReachable, onConnectionChange } from "./connection.ts";

// A lab with no internet is "offline" to the browser, yet reaches its server. What failed while the server
// was away is asked for again when it is back, so nothing needs a retry of its own.
export const queryClient = new QueryClient({
  defaultOptions: { queries: { networkMode: "always", retry: false }, mutations: { networkMode: "always" } },
});
onConnectionChange(() => isReachable() && void queryClient.invalidateQueries());

/** A read waits while one of its path's parameters is missing. */
export type Address<R> = { [Name in keyof PathParams<R>]: PathParams<R>[Name] | undefined } & Query<R> & {
    /** The route is read again when this changes. */
    dependsOn?: unknown;
  };

type ReadOptions<Data> = Pick<
  UseQueryOptions<Data>,
  "refetchInterval" | "staleTime" | "gcTime" | "placeholderData"
> & { enabled?: boolean };

/** Every query's key begins with its route, which is what `refresh` looks at. */
export function useApi<R extends Route>(
  route: R,
  ...[given]: Argument<Address<R> & ReadOptions<Answer<R>>>
): UseQueryResult<Answer<R>> {
  const { enabled = true, ...options }: ReadOptions<Answer<R>> & Record<string, unknown> = { ...given };
  const names = route.match(/(?<=\{)\w+/g) ?? [];
  const url = fillRoute(route, options);
  return useQuery({
    ...options,
    queryKey: [route, url, options.dependsOn],
    queryFn: ({ signal }) => sendSignedIn(url, { signal }) as Promise<Answer<R>>,
    enabled: enabled && names.every((name) => (options[name] ?? "") !== ""),
  });
}

/** Puts a newer copy where `useApi` reads it from. */
export function setCached<R extends Route>(route: R, address: Address<R>, data: Answer<R>): void {
  queryClient.setQueryData<unknown>([route, fillRoute(route, address), address.dependsOn], data);
}

/** A route, or the start of one up to a slash. It stands for every route that begins with it. */
export type RoutePrefix = Prefix<Route>;
type Prefix<R> = R extends `/${infer First}/${infer Rest}`
  ? `/${First}` | `/${First}${Prefix<`/${Rest}`>}`
  : R;

function under(prefixes: RoutePrefix[]): QueryFilters {
  return { predicate: ({ queryKey: [route] }) => prefixes.some((one) => String(route).startsWith(one)) };
}

/** Reads again whatever was read from these routes. */
export async function refresh(...prefixes: RoutePrefix[]): Promise<void> {
  // A first read that is under way would otherwise be kept, though it began before the change.
  await queryClient.cancelQueries(under(prefixes));
  await queryClient.invalidateQueries(under(prefixes));
}

/** For changes that keep coming: a read under way may finish, or on a slow link none ever would. */
export function refreshIdle(...prefixes: RoutePrefix[]): void {
  void queryClient.invalidateQueries(under(prefixes), { cancelRefetch: false });
}

interface ActionOptions<Input, Output> {
  /** `mutate` asks this first, if there is a question, and does nothing unless the user agrees. */
  confirm?: Question | ((input: Input) => Question | false);
  /** The routes whose answers the action changes. */
  refresh?: RoutePrefix[];
  /** Said in a toast when it succeeds. */
  done?: string;
  /** The caller shows `error` in place, so it needs no toast. */
  inline?: boolean;
  onSuccess?(output: Output, input: Input): unknown;
}

export function useAction<Input = void, Output = unknown>(
  act: (input: Input) => Promise<Output>,
  options: ActionOptions<Input, Output> = {},
): UseMutationResult<Output, Error, Input> {
  const messageOf = useErrorMessage();
  const ask = useConfirm();
  const action = useMutation({
    mutationFn: (input: Input) => act(input),
    async onSuccess(output, input) {
      await refresh(...(options.refresh ?? []));
      if (options.done) notifications.show({ message: options.done, color: "green" });
      await options.onSuccess?.(output, input);
    },
    onError(error) {
      if (!options.inline) notifications.show({ message: messageOf(error), color: "red", autoClose: 10_000 });
    },
  });
  const { confirm } = options;
  if (!confirm) return action;
  return {
    ...action,
    async mutate(...args) {
      const question = typeof confirm === "function" ? confirm(args[0] as Input) : confirm;
      if (!question || (await ask(question))) action.mutate(...args);
    },
  };
}
