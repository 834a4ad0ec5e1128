import * as fc from 'fast-check';
import assert from 'node:assert/strict';
import { parsePageMessage } from '../../../src/host/surfaces/page-messages';
import { assertProperty, withOnePartReplaced } from '../../support/arbitraries';

describe('a message from the page', () => {
  const drop = { type: 'drop', card: 3, from: '1', onto: ['2', 'fc'], serial: 1 };

  /** Each game defines its own pile ids, so only the syntax of `id` can be validated here. */
  const isPileId = (id: unknown) => typeof id === 'string' && /^\w+$/.test(id) && !(id in Object.prototype);

  it('is dropped unless it is well formed', async () => {
    assert.deepEqual(parsePageMessage(drop), drop);
    assert.equal(parsePageMessage({ type: 'command', name: 'constructor' }), undefined);
    assert.equal(parsePageMessage({ ...drop, from: 'constructor' }), undefined);
    await assertProperty(
      fc.property(fc.oneof(fc.anything(), withOnePartReplaced(drop)), (value) => {
        const message: any = parsePageMessage(value);
        return !message || (Number.isInteger(message.card) && [message.from, ...message.onto].every(isPileId));
      }),
      1000,
    );
  });
});
