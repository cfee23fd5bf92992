import { playAll } from './games.js';

postMessage(playAll());
