type Callable = (...args: never[]) => unknown;

/** Has `around` make each call of a method. To the page it keeps its name and its look of native code. */
export function wrapMethod<Owner extends object, Name extends keyof Owner>(
  owner: Owner | undefined,
  name: Name,
  around: Owner[Name] extends (...args: infer Args) => infer Answer
    ? (call: (...args: Args) => Answer, args: Args, self: Owner) => Answer
    : never,
): void {
  const original = owner?.[name];
  if (!owner || typeof original !== "function") return;
  const apply = (target: Callable, self: unknown, args: unknown[]): unknown =>
    Reflect.apply(around, undefined, [
      (...given: unknown[]) => Reflect.apply(target, self, given),
      args,
      self,
    ]);
  Reflect.set(owner, name, new Proxy(original as Callable, { apply }));
}

/** Calls `made` with each new instance, before the page can add a listener of its own to it. */
export function wrapConstructor<Name extends keyof typeof globalThis>(
  name: Name,
  made: (typeof globalThis)[Name] extends new (...args: never[]) => infer Made ? (made: Made) => void : never,
): void {
  const original: unknown = Reflect.get(window, name);
  if (typeof original !== "function") return;
  const wrapped = new Proxy(original, {
    construct(target, args, subclass) {
      const instance = Reflect.construct(target, args, subclass);
      made(instance);
      return instance;
    },
  });
  Reflect.set(window, name, wrapped);
  original.prototype.constructor = wrapped;
}

/** Calls `after` with the object and the value, whenever a property has been read or written. */
export function wrapAccessor<Owner extends object, Name extends keyof Owner>(
  owner: Owner,
  name: Name,
  access: "get" | "set",
  after: (self: Owner, value: Owner[Name]) => void,
): void {
  const descriptor = Object.getOwnPropertyDescriptor(owner, name);
  const original = descriptor?.[access];
  if (!original) return;
  const apply = (target: Callable, self: Owner, args: Owner[Name][]): unknown => {
    const answer = Reflect.apply(target, self, args);
    after(self, access === "get" ? answer : args[0]);
    return answer;
  };
  Object.defineProperty(owner, name, { ...descriptor, [access]: new Proxy(original, { apply }) });
}
