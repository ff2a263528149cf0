import { createClockReader } from '../screen/clock-reader';
import { CLOCK_MODEL_PATH } from '../screen/model';
import { serveReader } from './serve-reader';

serveReader(CLOCK_MODEL_PATH, createClockReader, 'image');
