/** A command whose `target` or `targets` are of another type: nodes of a screen, recorded targets or printed names. */
export type WithTargets<C, T> = {
  [Key in keyof C]: Key extends "targets" ? T[] : Key extends "target" ? T : C[Key];
};

type TargetIn<C> = C extends { targets: (infer T)[] }
  ? T
  : "target" extends keyof C
    ? NonNullable<C["target"]>
    : never;

export function targetsOf<C extends { kind: string }>(command: C): TargetIn<C>[] {
  const { target, targets } = command as { target?: TargetIn<C>; targets?: TargetIn<C>[] };
  return targets ?? (target === undefined ? [] : [target]);
}

export function mapTargets<C extends { kind: string }, T>(
  command: C,
  change: (target: TargetIn<C>, at: number) => T,
): WithTargets<C, T> {
  const changed = targetsOf(command).map((target, at) => change(target, at));
  const own = "targets" in command ? { targets: changed } : changed.length > 0 && { target: changed[0] };
  return { ...command, ...own } as WithTargets<C, T>;
}
