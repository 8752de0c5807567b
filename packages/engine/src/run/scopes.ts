import { type Call, interpolate, type Variables, variablesIn } from "@tapproof/cases";
import type { Secrets } from "../core/secrets/secrets.ts";

/** A step of a flow sees the case's variables and the flow's parameters. What else it sets is the case's. */
export class Scopes {
  private readonly scopes = new Map<Call, Variables>();
  private readonly parameters = new Map<Call, Variables>();

  constructor(
    private readonly shared: Variables,
    private readonly secrets: Secrets,
  ) {}

  /** Always the same object for one call. It is up to date between `enter` and `leave`. */
  of(call: Call | undefined): Variables {
    if (!call) return this.shared;
    const scope = this.scopes.get(call) ?? {};
    this.scopes.set(call, scope);
    return scope;
  }

  enter(call: Call | undefined): Variables {
    if (call) {
      const parameters = this.parameters.get(call) ?? this.bind(call);
      Object.assign(this.of(call), this.shared, parameters);
    }
    this.secrets.learn(this.of(call));
    return this.of(call);
  }

  leave(call: Call | undefined): void {
    const parameters = call && this.parameters.get(call);
    if (!parameters) return;
    for (const [name, value] of Object.entries(this.of(call)))
      (Object.hasOwn(parameters, name) ? parameters : this.shared)[name] = value;
  }

  private bind(call: Call): Variables {
    const outer = this.enter(call.caller);
    const values = call.flow.parameters.map((name) => {
      const given = call.given.get(name) ?? `\${${name}}`;
      const value = interpolate(given, outer);
      if (variablesIn(given).some((one) => this.secrets.values.has(outer[one] ?? "")))
        this.secrets.add(value, name);
      return [name, value];
    });
    this.leave(call.caller);
    const parameters: Variables = Object.fromEntries(values);
    this.parameters.set(call, parameters);
    return parameters;
  }
}
