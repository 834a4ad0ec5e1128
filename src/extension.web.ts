import type * as vscode from 'vscode';
import { activateExtension, type StartApp } from './host/activation';
import { yieldToEventLoop } from './host/event-loop';
import { platform } from './host/platform/web';

export { deactivate } from './host/activation';

/** Compiling this bundle, evaluating the app's modules and starting the app are three blocks, instead of one long one. */
export const startApp: StartApp = async (...args) => {
  await yieldToEventLoop();
  const app = await import('./host/app');
  await yieldToEventLoop();
  return app.startApp(...args);
};

export const activate = (context: vscode.ExtensionContext): void => activateExtension(platform, startApp, context);
