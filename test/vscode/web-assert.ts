// Replaces `node:assert/strict` in the web extension host, which has no Node modules. Values must be JSON data.

function ok(value: unknown, message = `Expected a truthy value, but got ${value}.`): void {
  if (!value) throw new Error(message);
}

function deepEqual(actual: unknown, expected: unknown, message?: string): void {
  const [actualJson, expectedJson] = [JSON.stringify(actual), JSON.stringify(expected)];
  ok(actualJson === expectedJson, message ?? `Expected ${expectedJson}, but got ${actualJson}.`);
}

export default {
  ok,
  equal: deepEqual,
  deepEqual,
  match: (text: string, pattern: RegExp) => ok(pattern.test(text), `Expected "${text}" to match ${pattern}.`),
  partialDeepStrictEqual: (actual: object, expected: object) => deepEqual(actual, { ...actual, ...expected }),
};
