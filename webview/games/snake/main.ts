import { startGame } from '../../ui/start';
import { gridSnake } from './game';

startGame((_link, id) => gridSnake(id === 'classic' ? 'classic' : 'snake'));
