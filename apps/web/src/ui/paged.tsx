import { Button, Card, Center } from "@mantine/core";
import { keepPreviousData, type UseInfiniteQueryResult, useInfiniteQuery } from "@tanstack/react-query";
import type { Page } from "@tapproof/api/basics";
import { type ApiUrl, type Argument, fillRoute, type Item, type ListRoute } from "@tapproof/api/client";
import type { ReactNode } from "react";
import { sendSignedIn } from "../api/client.ts";
import type { Address } from "../api/queries.ts";
import { Loading, Problem } from "./problem.tsx";
import { useCommonStrings } from "./strings.ts";

type PagedOptions = { dependsOn?: unknown; refetchInterval?: number };
export type PagedQuery<Item> = UseInfiniteQueryResult<Item[]>;

/** Reads a list that the server gives a page at a time. `data` is every item read so far. */
export function usePaged<R extends ListRoute>(
  route: R,
  ...[given]: Argument<Address<R> & PagedOptions>
): PagedQuery<Item<R>> {
  const { query, dependsOn, refetchInterval }: PagedOptions & { query?: object } = { ...given };
  const urlAt = (cursor: string): ApiUrl => fillRoute(route, { ...given, query: { ...query, cursor } });
  return useInfiniteQuery({
    queryKey: [route, urlAt(""), dependsOn, "paged"],
    queryFn: ({ pageParam, signal }) => sendSignedIn(urlAt(pageParam), { signal }) as Promise<Page<unknown>>,
    initialPageParam: "",
    getNextPageParam: (page) => page.next,
    select: ({ pages }) => pages.flatMap((page) => page.items) as Item<R>[],
    placeholderData: keepPreviousData,
    refetchInterval,
  });
}

interface Props<Item> {
  query: PagedQuery<Item>;
  empty: ReactNode;
  children(items: Item[]): ReactNode;
}

export function Paged<Item>({ query, empty, children }: Props<Item>) {
  const t = useCommonStrings();
  if (!query.data)
    return query.error ? <Problem error={query.error} onRetry={query.refetch} m="md" /> : <Loading />;
  if (query.data.length === 0) return empty;
  return (
    <>
      {children(query.data)}
      {query.hasNextPage && (
        <Center py="sm" className="no-print">
          <Button
            variant="default"
            size="xs"
            loading={query.isFetchingNextPage}
            onClick={() => query.fetchNextPage()}
          >
            {t.showMore}
          </Button>
        </Center>
      )}
    </>
  );
}

export function PagedCard<Item>(props: Props<Item>) {
  return (
    <Card p={0}>
      <Paged {...props} />
    </Card>
  );
}
