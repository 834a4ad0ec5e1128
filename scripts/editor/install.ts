// Installs the editor and the browser that the tests need, unless they are already installed.
import { ensureCodeServer } from './code-server';
import { ensureBrowser } from './programs';

ensureCodeServer()
  .then(ensureBrowser)
  .catch((error) => {
    console.error(error.message);
    process.exitCode = 1;
  });
