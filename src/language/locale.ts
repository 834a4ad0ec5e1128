export interface Locale {
  /** The editor's language. */
  readonly language: string;
  /** Translations keyed by their English text. Absent if `language` has none. */
  readonly bundle?: Record<string, string>;
}

const NO_TRANSLATIONS = {};

let currentLanguage = 'en';
let translations: Partial<Record<string, string>> = NO_TRANSLATIONS;

/** Called once by the host and by each page. Without a `bundle`, text, grammar and number formats are English. */
export function setLocale({ language, bundle }: Locale): void {
  currentLanguage = bundle ? language : 'en';
  translations = bundle ?? NO_TRANSLATIONS;
}

/** Returns the tag of the display language. */
export const getLanguage = (): string => currentLanguage;

/** Returns a getter that caches `create(language)` until the language changes: `Intl` constructors are slow. */
export function memoizeByLanguage<T>(create: (language: string) => T): () => T {
  let cached: { language: string; value: T } | undefined;
  return () =>
    (cached?.language === currentLanguage
      ? cached
      : (cached = { language: currentLanguage, value: create(currentLanguage) })
    ).value;
}

let translationMissed = false;
let nestingDepth = 0;

export function getTranslation([source = '']: TemplateStringsArray): string {
  const english = source.trimEnd();
  const translation = translations[english];
  translationMissed ||= translation === undefined;
  return translation ?? english;
}

/** Calls `format`. If the message or a nested term has no translation, calls it again with the English locale. */
export function formatWithFallback(format: () => string): string {
  if (nestingDepth > 0 || currentLanguage === 'en') return format();
  const saved = { currentLanguage, translations };
  try {
    [nestingDepth, translationMissed] = [1, false];
    const text = format();
    if (!isTranslationMissing()) return text;
    [currentLanguage, translations] = ['en', NO_TRANSLATIONS];
    return format();
  } finally {
    nestingDepth = 0;
    ({ currentLanguage, translations } = saved);
  }
}

const isTranslationMissing = () => translationMissed;

/** A minimal `t` for activation code, which must not load the ICU parser. Substitutes only `{name}`. */
export const simple = (message: TemplateStringsArray, values: Readonly<Record<string, string>> = {}): string =>
  getTranslation(message).replace(/\{(\w+)\}/g, (_, name: string) => values[name] ?? '');
