/** An English catalogue in another language. A missing or extra code, or another parameter, is a type error. */
export type Translation<English> = {
  [Key in keyof English]: English[Key] extends (params: infer Taken) => string
    ? (params: Taken) => string
    : string;
};
