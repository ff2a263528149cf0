import { createScoreboardReader, SCOREBOARD_MODEL_PATH } from '../screen/scoreboard-reader';
import { serveReader } from './serve-reader';

serveReader(SCOREBOARD_MODEL_PATH, createScoreboardReader, 'bar');
