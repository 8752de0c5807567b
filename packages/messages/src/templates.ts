type Template = (params: Record<string, string>) => string;

/** A catalogue from a JSON file, which a program in another language can read too. `{name}` stands for a parameter. */
export function templatesOf<Code extends string>(texts: Record<Code, string>): Record<Code, Template> {
  const entries = Object.entries<string>(texts).map(([code, text]): [string, Template] => [
    code,
    (params) => text.replace(/\{(\w+)\}/g, (_, name: string) => String(params[name])),
  ]);
  return Object.fromEntries(entries) as Record<Code, Template>;
}
