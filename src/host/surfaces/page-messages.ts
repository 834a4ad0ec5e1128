import * as v from 'valibot';
import { PAGE_COMMANDS } from '../../protocol/commands';
import type { PageMessage } from '../../protocol/messages';
import { CountSchema, DateSchema, IdSchema } from '../../records/fields/fields';

const MAX_PILES = 100;
const PileNameSchema = v.pipe(v.string(), v.regex(/^[0-9a-z]{1,4}$/));
const OptionalStringSchema = v.optional(v.string());

const MessageSchema: v.GenericSchema<PageMessage> = v.variant('type', [
  v.object({ type: v.literal('ready'), timeZone: v.optional(v.string()) }),
  v.object({ type: v.literal('echo') }),
  v.object({ type: v.literal('focus'), focused: v.boolean(), toPalette: v.boolean(), serial: CountSchema }),
  v.object({ type: v.literal('earlyKey'), key: v.string() }),
  v.object({ type: v.literal('typed'), sign: v.string(), key: v.string() }),
  v.object({ type: v.literal('point'), pile: PileNameSchema, card: v.optional(CountSchema) }),
  v.object({ type: v.literal('error'), stack: v.string() }),
  v.object({ type: v.literal('press') }),
  v.object({ type: v.literal('refresh') }),
  v.object({ type: v.literal('inspect'), pile: PileNameSchema }),
  v.object({ type: v.literal('send'), card: CountSchema, from: PileNameSchema }),
  v.object({
    type: v.literal('drop'),
    card: CountSchema,
    from: PileNameSchema,
    onto: v.pipe(v.array(PileNameSchema), v.maxLength(MAX_PILES)),
    serial: CountSchema,
  }),
  v.object({ type: v.literal('seek'), cursor: CountSchema }),
  v.object({ type: v.literal('replay'), id: IdSchema }),
  v.object({ type: v.literal('showDay'), date: DateSchema }),
  v.object({ type: v.literal('dailyDeal'), game: v.string(), date: DateSchema }),
  v.object({
    type: v.literal('puzzle'),
    id: OptionalStringSchema,
    theme: OptionalStringSchema,
    mistake: OptionalStringSchema,
    daily: v.optional(v.boolean()),
  }),
  v.object({ type: v.literal('command'), name: v.picklist(PAGE_COMMANDS) }),
]);

export function parsePageMessage(message: unknown): PageMessage | undefined {
  const parsed = v.safeParse(MessageSchema, message, { abortEarly: true });
  return parsed.success ? parsed.output : undefined;
}
