import { startGame } from '../../shell/start';
import { racer } from './racer';

startGame(() => racer);
