import * as mochaModule from 'mocha';

/** Runs the tests that `defineTests` declares. They are bundled, since the web host cannot load files. */
export function run(defineTests: () => void): Promise<void> {
  // The browser's build of mocha puts its class on the global object.
  const Runner = (globalThis as any).Mocha ?? Reflect.get(mochaModule, 'default');
  const mocha = new Runner({
    timeout: 300_000,
    reporter: attachReporter,
    forbidOnly: true,
    forbidPending: true,
    failZero: true,
  });
  mocha.suite.emit('pre-require', globalThis, '', mocha);
  defineTests();
  return new Promise((resolve, reject) => {
    mocha.run((failures: number) => (failures ? reject(new Error(`${failures} failing`)) : resolve()));
  });
}

function attachReporter(runner: mochaModule.Runner): void {
  runner.on('pass', (test) => console.log(`  ✔ ${test.fullTitle()} (${test.duration} ms)`));
  runner.on('fail', (test, error) => console.log(`  ✖ ${test.fullTitle()}\n${error.stack}`));
  runner.on('end', () => console.log(`${runner.stats.passes} passed, ${runner.stats.failures} failed`));
}
