import type * as vscode from 'vscode';
import { activateExtension, type StartApp } from './host/activation';
import { platform } from './host/platform/node';

export { deactivate } from './host/activation';

/** Imports the app lazily from the web bundle, so the package contains it once and activation does not read it. */
const startApp: StartApp = async (...args) => (await import('./extension.web')).startApp(...args);

export const activate = (context: vscode.ExtensionContext): void => activateExtension(platform, startApp, context);
