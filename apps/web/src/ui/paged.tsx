import { Button, Center } from "@mantine/core";
import { keepPreviousData, type UseInfiniteQueryResult, useInfiniteQuery } from "@tanstack/react-query";
import type { Page } from "@tapproof/api/basics";
import type { ReactNode } from "react";
import { api, type Query } from "../api/client.ts";
import { Loading, Problem } from "./problem.tsx";
import { useCommonStrings } from "./strings.ts";

export type PagedQuery<Item> = UseInfiniteQueryResult<Item[]>;

/** Reads a list that the server gives a page at a time. `data` is every item read so far. */
export function usePaged<Item>(path: string, query: Query = {}, refetchInterval?: number): PagedQuery<Item> {
  return useInfiniteQuery({
    queryKey: [path, query, "paged"],
    queryFn: ({ pageParam, signal }) =>
      api.get<Page<Item>>(path, { query: { ...query, cursor: pageParam }, signal }),
    initialPageParam: "",
    getNextPageParam: (page) => page.next,
    select: ({ pages }) => pages.flatMap((page) => page.items),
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
