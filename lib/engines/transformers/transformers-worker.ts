import { serveModel } from '../local/serve-model';
import { transformersRuntime } from './transformers-runtime';

serveModel(transformersRuntime);
