/* A page cannot change while it is being read, so a slow answer is asked for once in a reading. */

let memos: Map<unknown, unknown>[] | undefined;
let kinds = 0;

export function asOneReading<T>(read: () => T): T {
  memos = [];
  try {
    return read();
  } finally {
    memos = undefined;
  }
}

/** Memoizes `ask` for the length of one reading. Outside a reading, nothing is kept. */
export function oncePerReading<Answer, Key = void>(ask: (key: Key) => Answer): (key: Key) => Answer {
  const kind = kinds++;
  return (key) => {
    if (!memos) return ask(key);
    memos[kind] ??= new Map();
    const memo = memos[kind];
    if (!memo.has(key)) memo.set(key, ask(key));
    return memo.get(key) as Answer;
  };
}
