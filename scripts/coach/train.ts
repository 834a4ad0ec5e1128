// Trains a coach's weights from scratch. Usage: npm run train -- <game> [part] [--games N]
import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { format, resolveConfig } from 'prettier';
import { COACH_MODELS } from './coach-models';
import { computeFeatureHash, type ModelSpec } from './model-spec';

const { values, positionals } = parseArgs({ options: { games: { type: 'string' } }, allowPositionals: true });
const [game, modelName] = positionals;

function exitWithError(message: string): never {
  console.error(message);
  process.exit(2);
}

function getOrExit<T>(entries: Record<string, T>, key: string, label: string): T {
  return Object.hasOwn(entries, key)
    ? entries[key]
    : exitWithError(`Name a ${label}: ${Object.keys(entries).join(', ')}.`);
}

async function trainAndWrite(model: ModelSpec): Promise<void> {
  const recipe = { ...model.recipe, games: Number(values.games ?? model.recipe.games) };
  const origin = `npm run train -- ${game} ${modelName}${values.games ? ` --games ${values.games}` : ''}`;
  const text = JSON.stringify({ origin, recipe, features: computeFeatureHash(model), ...model.train(recipe) });
  writeFileSync(model.file, await format(text, { ...(await resolveConfig(model.file)), filepath: model.file }));
  console.log(`Wrote ${model.file}`);
}

const models = getOrExit(COACH_MODELS, game, 'game');
if (positionals.length > 2) exitWithError(`Expected at most one part, but got: ${positionals.slice(1).join(', ')}.`);
if (values.games !== undefined && !/^[1-9]\d*$/.test(values.games))
  exitWithError(`--games must be a positive integer, but is "${values.games}".`);
if (modelName) void trainAndWrite(getOrExit(models, modelName, 'part'));
else {
  // Weights are bundled with the code, so each model is trained in a new bundle that includes the previous ones.
  for (const nextName of Object.keys(models)) {
    const args = ['scripts/run.mjs', 'scripts/coach/train.ts', ...process.argv.slice(2), nextName];
    if (spawnSync(process.execPath, args, { stdio: 'inherit' }).status !== 0) process.exit(1);
  }
}
