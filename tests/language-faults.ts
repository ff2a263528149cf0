import { IntlMessageFormat } from 'intl-messageformat';
import { english } from '../lib/wording/languages/en';
import { INFLECTIONS, LOOKUPS, MEASURES } from '../lib/wording/lookups';
import { sharedArguments } from '../lib/wording/render';
import { offCards, onCards } from './sample-parts';

const [TEXT, PRINTED] = [0, 1];
const SHARED = sharedArguments({ level: 'fan', variant: 0 });
const parsed = new Map();

/** The arguments in every branch of a message. */
function argumentsOf(message) {
  const inside = (elements) =>
    elements.flatMap(({ type, value, options = {} }) => [
      // `#` has no name.
      ...(type !== TEXT && value ? [{ name: value, isPrinted: type === PRINTED }] : []),
      ...Object.values(options).flatMap((option) => inside(option.value)),
    ]);
  if (!parsed.has(message))
    parsed.set(message, inside(new IntlMessageFormat(message, 'en', {}, { ignoreTag: true }).getAst()));
  return parsed.get(message);
}

const isInflection = (name, language) => name in INFLECTIONS || name in (language.inflections ?? {});

/** What is wrong with a language's statements, given samples of every kind. */
export function faultsOf(language) {
  const { code, headlines, sentences, phrases, forms, spoken, cases = [] } = language;
  const messages = { ...headlines, ...sentences, ...phrases };
  const ownForms = [...Object.keys({ ...forms, ...spoken }), ...cases].map((form) => `_${form}`);
  const unused = new Set([...Object.keys(messages), ...ownForms]);
  const faults = new Set();
  const checked = new Set();

  function checkForm(name, values) {
    if (cases.includes(name)) unused.delete(`_${name}`);
    else if (!LOOKUPS[name] && !MEASURES[name] && !isInflection(name, language))
      for (const value of values) {
        check(`_${name}`, forms[name], value);
        if (spoken[name]) check(`_${name}`, spoken[name], value);
      }
  }

  function check(id, message, value) {
    unused.delete(id);
    if (message === undefined) return void faults.add(`missing: ${id}`);
    const key = id + message + JSON.stringify(value);
    if (checked.has(key)) return;
    checked.add(key);
    const scope = { ...(value?.kind && value), value, ...SHARED };
    for (const { name, isPrinted } of argumentsOf(message)) {
      const [field, ...chain] = name.split('_');
      if (scope[field] === undefined) faults.add(`wrong argument: ${field} in ${id}`);
      const given = [scope[field] ?? []].flat();
      const isCode = typeof given[0] === 'string' && chain.every((form) => isInflection(form, language));
      if (code !== 'en' && isPrinted && isCode) faults.add(`untranslated: ${field} in ${id}`);
      // After the first form, a value is text or a number.
      chain.forEach((form, at) => checkForm(form, at === 0 ? given : [0]));
    }
  }
  check('_sentence', forms.sentence, 0);
  for (const { part } of [...onCards, ...offCards]) check(part.kind, messages[part.kind], part);
  return [...faults, ...[...unused].map((id) => `unused: ${id}`)];
}

/** What is wrong with a language's interface, taking the English for the model. */
export function uiFaultsOf(language) {
  const fieldsOf = (message) => new Set(argumentsOf(message).map(({ name }) => name.split('_')[0]));
  return Object.keys({ ...english.ui, ...language.ui }).flatMap((key) => {
    const [model, message] = [english.ui[key], language.ui[key]];
    if (!model || !message) return `${model ? 'missing' : 'unused'}: ${key}`;
    const [wanted, used] = [fieldsOf(model), fieldsOf(message)];
    const forms = argumentsOf(message).flatMap(({ name }) => name.split('_').slice(1));
    return [
      ...[...used].filter((field) => !wanted.has(field)),
      ...[...wanted].filter((field) => !used.has(field)).map((field) => `no ${field}`),
      ...forms.filter((form) => !isInflection(form, language) && !language.forms[form]),
    ].map((fault) => `wrong argument: ${fault} in ${key}`);
  });
}
