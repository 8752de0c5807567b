import { useSearchParams } from "react-router";

type Changes<State> = Partial<Record<keyof State, string | number | null | undefined>>;

/**
 * Keeps a view's filters, tab and page in its URL. A value at its default is left out of it. Values are not checked
 * here: the server refuses one that somebody mistyped.
 */
export function useUrlState<State extends Record<keyof State, string>>(
  defaults: State,
): [State, (changes: Changes<State>) => void] {
  const [params, setParams] = useSearchParams();
  const state = { ...defaults };
  for (const key in defaults) state[key] = (params.get(key) as State[typeof key] | null) ?? defaults[key];
  function change(changes: Changes<State>): void {
    // The address bar is ahead of `params` when two changes come in quick succession.
    const next = new URLSearchParams(location.search);
    for (const key in changes) {
      const value = String(changes[key] ?? defaults[key]);
      if (value === defaults[key]) next.delete(key);
      else next.set(key, value);
    }
    setParams(next, { replace: true, preventScrollReset: true });
  }
  return [state, change];
}
