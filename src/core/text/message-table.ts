/** A formatter for each `code` of the union `Entry`, which receives that member. A missing code is a type error. */
export type MessageTable<Entry extends { code: string }, Text = string> = {
  readonly [Code in Entry['code']]: (entry: Entry & { code: Code }) => Text;
};

/** The union of `{ code, ...params }` objects that `Table` has formatters for. */
export type MessageTableEntry<Table> = {
  [Code in keyof Table]: { readonly code: Code } & (Table[Code] extends (params: infer Params) => unknown
    ? Params
    : never);
}[keyof Table];

export function formatByCode<Text>(
  table: Readonly<Record<string, (params: never) => Text>>,
  entry: { code: string },
): Text {
  return (table[entry.code] as (params: unknown) => Text)(entry);
}
