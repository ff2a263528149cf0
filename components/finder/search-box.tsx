import { Search } from 'lucide-react';
import { useId, useState, type FormEvent, type ReactNode } from 'react';
import { t } from '../../lib/language/words';
import { gameIdIn } from '../../lib/match/game-id';
import { parseGameQuery } from '../../lib/sources/titles/title';
import { useViewing } from '../panel/use-viewing';

/** It searches on Enter, never as the viewer types: each search may be sent to the wiki. */
export function SearchBox(): ReactNode {
  const viewing = useViewing();
  const [text, setText] = useState('');
  const [isUnclear, setUnclear] = useState(false);
  const id = useId();

  function submit(event: FormEvent): void {
    event.preventDefault();
    const isClear = Boolean(gameIdIn(text) ?? parseGameQuery(text));
    setUnclear(!isClear);
    if (isClear) void viewing.find({ kind: 'search', text });
  }

  return (
    <form className="clock-form" role="search" onSubmit={submit}>
      <label htmlFor={id}>{t('panel.finder.search.label')}</label>
      <div>
        <input
          id={id}
          className="field"
          autoComplete="off"
          maxLength={200}
          placeholder={t('panel.finder.search.placeholder')}
          value={text}
          aria-invalid={isUnclear}
          aria-describedby={`${id}-fault`}
          onChange={({ target }) => setText(target.value)}
        />
        <button className="button">
          <Search size={13} />
          {t('panel.finder.search.go')}
        </button>
      </div>
      <p id={`${id}-fault`} role="alert">
        {isUnclear && t('panel.finder.search.unclear')}
      </p>
    </form>
  );
}
