import { expect, it } from 'vitest';
import { repairSettings } from '../storage/settings';
import { chosenModel, loadEngine } from './chosen-engine';

const remote = (model: string, address: string) =>
  repairSettings({ engine: 'remote', provider: 'custom', providers: { custom: { model, address } } });

it('leaves the writing to the narrator until a model is picked', () => {
  expect(chosenModel({ ...remote('a', 'localhost'), engine: 'narrator' })).toBeNull();
  expect(chosenModel(repairSettings({ engine: 'webllm' }))).toBeNull();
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

it('keeps one local engine for as long as its model is chosen', async () => {
  const local = (localModel: string) => loadEngine(repairSettings({ engine: 'webllm', localModel }));
  const first = await local('Qwen3.5-2B');
  expect(await local('Qwen3.5-2B')).toBe(first);
  expect(await local('Qwen3.5-4B')).not.toBe(first);
});
