import { expect, it } from 'vitest';
import { repairSettings } from '../storage/settings';
import { chosenModel } from './chosen-model';
import { loadEngine } from './load-engine';

const remote = (model: string, address: string) =>
  repairSettings({ engine: 'remote', provider: 'custom', providers: { custom: { model, address } } });

it('leaves the writing to the narrator until a model is picked', () => {
  expect(chosenModel({ ...remote('a', 'localhost'), engine: 'narrator' })).toBeNull();
  expect(chosenModel(repairSettings({ engine: 'local' }))).toBeNull();
  expect(chosenModel(remote(' ', 'localhost'))).toBeNull();
});

it('tells models apart by name and address, but not by how the address was typed', () => {
  const chosen = chosenModel(remote(' maker/small ', 'LOCALHOST:8000/'));
  expect(chosen?.label).toBe('small');
  expect(chosenModel(remote('maker/small', 'http://localhost:8000/v1'))).toEqual(chosen);
  expect(chosenModel(remote('other/small', 'localhost:8000'))).not.toEqual(chosen);
  expect(chosenModel(remote('maker/small', 'localhost:8001'))).not.toEqual(chosen);
});

it('reports an address that is not one', async () => {
  await expect(loadEngine(remote('a', 'not an address'))).rejects.toMatchObject({ code: 'badAddress' });
});

it('names an on-device model only while that engine is chosen', () => {
  const settings = repairSettings({ engine: 'local', localModel: 'Qwen3.5-2B' });
  expect(chosenModel(settings)?.label).toBe('Qwen3.5 2B');
  expect(chosenModel({ ...settings, engine: 'narrator' })).toBeNull();
});
