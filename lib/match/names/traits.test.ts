import { describe, expect, it } from 'vitest';
import { CHAMPION_NAMES } from './champions';
import { TRAIT_TABLE } from './trait-table';
import { traitsOf } from './traits';

describe('traitsOf', () => {
  it('knows every champion by its display name, but for one too new to judge', () => {
    expect(CHAMPION_NAMES.filter((name) => !traitsOf(name, 1606))).toEqual(['Locke']);
  });

  it('gives each champion a role and at most three traits, none twice', () => {
    for (const name of Object.keys(TRAIT_TABLE)) {
      const { traits, roles } = traitsOf(name, 1606)!;
      expect(traits, name).toEqual([...new Set(traits)].slice(0, 3));
      expect(roles, name).toEqual([...new Set(roles)]);
      expect(roles.length, name).toBeGreaterThan(0);
    }
  });

  it('leaves the bottom lane an odd place for Garen', () => {
    expect(traitsOf('Garen', 919)).toMatchObject({ class: 'fighter', range: 'melee', roles: ['top'] });
  });

  it('is silent about an unknown champion', () => {
    expect(traitsOf('Champion 999', 1606)).toBeNull();
    expect(traitsOf('constructor', 1606)).toBeNull();
  });

  it('is silent about a kit that has since been replaced', () => {
    expect(traitsOf('Galio', 705)).toBeNull();
    expect(traitsOf('Galio', 706)?.traits).toContain('engage');
  });
});
