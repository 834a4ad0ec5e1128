import type { Editor } from './editor';

// In a browser, the editor stores `globalState` in IndexedDB. These functions access it without a window.

async function accessGlobalState(editor: Editor, value?: object): Promise<string | undefined> {
  const page = await editor.openBlankPage();
  try {
    return await page.evaluate(async (text) => {
      const awaitRequest = (request: IDBRequest): Promise<any> =>
        new Promise((resolve, reject) =>
          Object.assign(request, { onsuccess: () => resolve(request.result), onerror: reject }),
        );
      const database = await awaitRequest(indexedDB.open('vscode-web-state-db-global'));
      const openItemStore = () => database.transaction('ItemTable', 'readwrite').objectStore('ItemTable');
      if (text) await awaitRequest(openItemStore().put(text, 'klondike.klondike'));
      return awaitRequest(openItemStore().get('klondike.klondike'));
    }, JSON.stringify(value));
  } finally {
    await page.close();
  }
}

export const readGlobalState = async (editor: Editor): Promise<any> => JSON.parse(await accessGlobalState(editor));
export const writeGlobalState = (editor: Editor, value: object): Promise<unknown> => accessGlobalState(editor, value);
