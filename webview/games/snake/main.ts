import { startGame } from '../../shell/start';
import { gridSnake } from './game';

startGame((_link, id) => gridSnake(id === 'classic' ? 'classic' : 'snake'));
