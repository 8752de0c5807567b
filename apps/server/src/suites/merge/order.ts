/**
 * The order of a suite's cases, by their ids. It is the server's unless the file has changed its own since `base`.
 * A case that only the other side has goes after the one that it follows there.
 */
export function mergeOrder({ base, file, server }: Record<"base" | "file" | "server", string[]>): string[] {
  const [was, inFile] = [new Set(base), new Set(file)];
  const isAsBefore =
    was.size > 0 && file.filter((id) => was.has(id)).join() === base.filter((id) => inFile.has(id)).join();
  const [leading, other] = isAsBefore ? [server, file] : [file, server];
  const followers = new Map<string | undefined, string[]>([undefined, ...leading].map((id) => [id, []]));
  let last: string | undefined;
  for (const id of other) {
    if (followers.has(id)) last = id;
    else followers.get(last)?.push(id);
  }
  return [...followers].flatMap(([id, after]) => (id === undefined ? after : [id, ...after]));
}
